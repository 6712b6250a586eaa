/** A date, or a challenge token. Chat apps and newsletters add to the end of a link, so whatever follows is left out. */
const VALUE = /freecell=(\d{4}-[\d-]{0,5}|[\dA-Za-z]*)/;

/** What follows `freecell=` anywhere in an address's fragment, however often that was percent-encoded on the way. */
export function carriedBy(address: string): string | undefined {
  const { hash } = new URL(address);
  const decoded = hash.replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return VALUE.exec(decoded)?.[1];
}

export const isDateLink = (value: string): boolean => value[4] === '-';
