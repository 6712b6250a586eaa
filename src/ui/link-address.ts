/** A challenge link is an address with this fragment, and then a token. */
export const LINK_FRAGMENT = '#freecell=';

export function tokenIn(address: string): string | undefined {
  const { hash } = new URL(address);
  return hash.startsWith(LINK_FRAGMENT) ? hash.slice(LINK_FRAGMENT.length) : undefined;
}
