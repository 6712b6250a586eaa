// Where a shared text points. A reader's query and fragment can hold their name or a sign-in token, so neither is passed on.

/** The address of the page that the reader is on, and its canonical link if it has one. */
export interface PageAddress {
  readonly href: string;
  readonly canonical?: string;
}

const isWeb = ({ protocol }: URL): boolean => /^https?:$/.test(protocol);

/** A router's `#/games` or `#!/games`, without anything that could be a parameter. */
function routeOf({ hash }: URL): string {
  const [route] = hash.split(/[?&;]|%(?:3f|26|3b)/i);
  return /^#!?\//.test(route) && !/=|%3d/i.test(route) ? route : '';
}

function pageOf({ href, canonical }: PageAddress): URL {
  const own = new URL(href);
  const page = canonical?.startsWith(`${own.origin}/`)
    ? new URL(canonical)
    : Object.assign(new URL(own), { search: '' });
  return Object.assign(page, { hash: routeOf(own), username: '', password: '' });
}

/**
 * The host's `share-url` or else the page, with `value` after `freecell=`. Gives nothing for a page that a friend could
 * not open, such as a file.
 */
export function sharedAddress(page: PageAddress, shareUrl?: string, value?: string): string | undefined {
  const address = shareUrl ? new URL(shareUrl) : pageOf(page);
  if (!isWeb(address)) return;
  // A host may set `share-url` from the address that the reader came by, link and all.
  const fragment = address.hash.replace(/[?&]?freecell(=|%3d).*/i, '').replace(/^#$/, '');
  const route = /^#!?\//.test(fragment) ? fragment + (fragment.includes('?') ? '&' : '?') : '';
  address.hash = value ? `${route}freecell=${value}` : fragment;
  return address.href;
}
