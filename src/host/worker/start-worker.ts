interface Policy {
  createScriptURL(url: string): string;
}

interface PolicyFactory {
  createPolicy(name: string, rules: Policy): Policy;
}

const AS_IT_IS: Policy = { createScriptURL: (url) => url };

/** Made once, since a page may refuse a second policy of the same name. */
let policy: Policy | undefined;
const urls = new Map<string, string>();

function createPolicy(): Policy {
  try {
    const { trustedTypes } = globalThis as { trustedTypes?: PolicyFactory };
    return trustedTypes?.createPolicy('freecell-game', AS_IT_IS) ?? AS_IT_IS;
  } catch {
    return AS_IT_IS;
  }
}

/** Starts a worker that calls `serve` of an inlined module. Throws, or fires `error`, if the page forbids that. */
export function startWorker(source: string): Worker {
  // From a Blob, because a worker cannot be loaded from the script's origin if that is not the page's.
  const url =
    urls.get(source) ?? URL.createObjectURL(new Blob([`(${source})().serve()`], { type: 'text/javascript' }));
  urls.set(source, url);
  return new Worker((policy ??= createPolicy()).createScriptURL(url));
}
