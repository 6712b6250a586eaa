/** What a page's relative addresses start from, less the reader's query: `#game` or an empty address would keep that. */
export const baseOf = ({ baseURI }: Node): string => baseURI.replace(/[?#].*/, '');

/** The address in the page's canonical link, unless that is empty or only a fragment, and so stands for the reader's own address. */
export function canonicalOf(page: Document): string | undefined {
  const link = page.querySelector<HTMLLinkElement>('link[rel~=canonical i]');
  return /^\s*(#|$)/.test(link?.getAttribute('href') ?? '') ? undefined : link?.href;
}
