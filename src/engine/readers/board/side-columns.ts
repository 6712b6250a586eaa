// A table in which the cells and the foundations have columns of their own, beside those of the cascades.
import { headerOf } from './numbering.js';
import { asGap, endOf, isCard, isGap, namesPlaces, type Scan, type Token } from './tokens.js';

/** Eight cells and four foundations. */
const MOST_PLACES = 12;

const without = (scan: Scan, isTaken: (token: Token) => boolean): Scan => ({
  ...scan,
  tokens: scan.tokens.filter((token) => !isTaken(token)),
});

/** The table without those columns, and then each of them as a line with its label. */
export function withoutSideColumns(scans: readonly Scan[]): readonly Scan[] {
  const head = scans.find((scan) => scan.tokens.some(namesPlaces) && headerOf(without(scan, namesPlaces)));
  if (!head) return scans;
  const labels = head.tokens.filter(namesPlaces).slice(0, MOST_PLACES);
  const rows = scans
    .slice(scans.indexOf(head))
    .filter(({ tokens, fields }) =>
      tokens.length ? tokens.some(isCard) && !tokens.some(namesPlaces) : fields > 1,
    );
  const isUnder = (label: Token, token: Token): boolean =>
    head.fields > 1
      ? token.field === label.field
      : label.offset < endOf(token) && token.offset < endOf(label);
  const taken = new Set<Token>(labels);
  const sides = labels.map((label) => {
    const places = rows.map(({ tokens }) => tokens.find((token) => isUnder(label, token)) ?? asGap(label));
    places.forEach((token) => taken.add(token));
    const written = places.slice(0, Math.max(places.findLastIndex((token) => !isGap(token)) + 1, 1));
    return { ...head, fields: 1, tokens: [label, ...written].map((token) => ({ ...token, spaces: 1 })) };
  });
  return [...scans.map((scan) => without(scan, (token) => taken.has(token))), ...sides];
}
