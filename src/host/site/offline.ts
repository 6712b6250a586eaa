// Only the built pages load this, so the development server's pages never get a service worker.
async function register(): Promise<void> {
  const script = new URL('sw.js', location.href).href;
  const scope = new URL('./', location.href).href;
  const present = await navigator.serviceWorker.getRegistration();
  // A scope holds one worker. At a host's root, registering ours would put an end to the host's own.
  const workers = present?.scope === scope ? [present.installing, present.waiting, present.active] : [];
  if (workers.some((worker) => worker && worker.scriptURL !== script)) return;
  await navigator.serviceWorker.register(script);
}

// After loading, so that the worker's downloads do not slow the first board. A page on plain http has no workers.
addEventListener('load', () => {
  if ('serviceWorker' in navigator)
    register().catch((error) => console.warn('The site will need a network.', error));
});
