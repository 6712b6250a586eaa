// Rows that all begin at the margin may have lost their indents, as text does in a mail or a forum's post.
import type { Line } from '../lines.js';
import { isGap } from '../tokens.js';
import type { Arrangement, Cascades } from './shapes.js';

/** Bounds the work on a table whose every row could slide. */
const MOST_TABLES = 200;

/** Whether nothing stands before the line's first card, and no mark or border holds its cards in their columns. */
const couldBeTrimmed = ({ text, label, tokens }: Line): boolean =>
  !label && !tokens[0].offset && !tokens.some(isGap) && !/[,;|]/.test(text);

/** Every other table that reads as `way` once each of its rows is slid to the left. */
export function withIndentsRestored(way: Arrangement, lines: readonly Line[]): Arrangement[] {
  const { cascades, layout } = way;
  const rows = lines.filter(({ cards }) => cards.length);
  if (layout !== 'rows' || !rows.every(couldBeTrimmed)) return [];
  let tables: { cascades: Cascades; firstSlid?: Line }[] = [{ cascades: cascades.map(() => []) }];
  rows.forEach((line, depth) => {
    const row = cascades.map((cards) => cards.slice(depth, depth + 1));
    const room = row.length - row.findLastIndex((place) => place.length);
    const isHeld = (above: Cascades, indent: number): boolean =>
      row.every((place, pile) => !place.length || above[pile + indent].length === depth);
    tables = tables
      .flatMap(({ cascades: above, firstSlid }) =>
        Array.from({ length: room }, (_, indent) => indent)
          .filter((indent) => isHeld(above, indent))
          .map((indent) => ({
            cascades: above.map((cards, pile) => cards.concat(row[pile - indent] ?? [])),
            firstSlid: firstSlid ?? (indent ? line : undefined),
          })),
      )
      .slice(0, MOST_TABLES);
  });
  return tables.flatMap(({ cascades, firstSlid }) =>
    firstSlid ? { ...way, cascades, doubt: { key: 'boardGaps', line: firstSlid.span.line } } : [],
  );
}
