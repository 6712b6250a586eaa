/** An element that the page's own HTML holds. */
export function find<Found extends Element>(selector: string): Found {
  const element = document.querySelector<Found>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** A query with only the fields that have a value. */
export const queryOf = (fields: Record<string, string | number | null | undefined>): string =>
  String(
    new URLSearchParams(
      Object.entries(fields).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]])),
    ),
  );

let retry: ReturnType<typeof setTimeout> | undefined;

/** Keeps a query in the page's address, so that a reload or a link leads back to the same page. */
export function writeAddress(query: string): void {
  // Servers refuse a long query, and never see a fragment.
  const ending = query && (query.length > 2000 ? '#' : '?') + query;
  clearTimeout(retry);
  try {
    history.replaceState(null, '', location.pathname + ending);
  } catch {
    // Safari allows only so many changes in a row.
    retry = setTimeout(() => writeAddress(query), 1000);
  }
}

/** What `writeAddress` wrote. */
export const readAddress = (): URLSearchParams =>
  new URLSearchParams(location.hash.includes('=') ? location.hash.slice(1) : location.search);
