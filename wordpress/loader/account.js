// Gives the page's elements the signed-in reader's key and address. The HTML cannot, since it may come from a cache.

/** In localStorage while the last answer named a reader. Other visitors are not kept waiting for the answer. */
const WAS_SIGNED_IN = 'freecell-game-signed-in';
const RETRY_MS = 30_000;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // Site data is blocked, and then nobody is signed in.
  }
}

/** An element that its author has given a `storage-key` keeps that, and is not synced. */
export function followAccount(accountUrl) {
  const elements = document.querySelectorAll(':is(freecell-game, freecell-teaser):not([storage-key])');
  if (!elements.length) return;

  function apply(account) {
    withStorage((storage) =>
      account ? storage.setItem(WAS_SIGNED_IN, 1) : storage.removeItem(WAS_SIGNED_IN),
    );
    for (const element of elements) {
      const set = (name, value) =>
        value ? element.setAttribute(name, value) : element.removeAttribute(name);
      set('storage-key', account?.key);
      if (element.matches('freecell-game')) set('sync-url', account?.url);
    }
  }

  const wasSignedIn = withStorage((storage) => storage.getItem(WAS_SIGNED_IN));
  let asking;
  const ask = () =>
    (asking ??= fetch(accountUrl, { cache: 'no-store' })
      .then((response) => response.json())
      .then(apply, () => wasSignedIn && setTimeout(ask, RETRY_MS))
      .finally(() => (asking = undefined)));

  // A sync fails with 403 once the nonce has expired, and with 409 once another reader has signed in.
  for (const element of elements) element.addEventListener('sync', ({ detail }) => detail.error && ask());
  const answer = ask();
  return wasSignedIn && answer;
}
