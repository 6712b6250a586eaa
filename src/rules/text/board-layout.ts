import type { Line } from './board-lines.js';
import type { Card } from '../card.js';
import { cascadesOf } from '../pile.js';
import { STANDARD } from '../rules.js';

const CASCADES = cascadesOf(STANDARD);

/** One cascade a line, or rows as they look on screen. */
export type Layout = 'cascades' | 'rows';

export type Cascades = (readonly Card[])[];

/** The cards on each line of a fresh deal. */
export const FRESH: Record<Layout, readonly number[]> = {
  cascades: [7, 7, 7, 7, 6, 6, 6, 6],
  rows: [8, 8, 8, 8, 8, 8, 4],
};

export const isFilled = ({ kind, slots }: Line): boolean => !!kind || slots.length > 0;

/** The eight lines that are the cascades, if it is certain which blank lines are among them. */
function eightLines(lines: readonly Line[]): readonly Line[] {
  const filled = lines.filter(isFilled);
  if (filled.length > 7) return filled;
  const first = lines.indexOf(filled[0]);
  const last = lines.indexOf(filled.at(-1)!);
  if (last - first === 7) return lines.slice(first, last + 1);
  // A ninth line is only the file's last line end. With more, blank lines above could be padding or piles.
  return last < 8 && (!first || lines.length < 10) ? lines.slice(0, 8) : [];
}

export function readCascades(lines: readonly Line[]): Cascades | undefined {
  const eight = eightLines(lines);
  const cascades: Cascades = [];
  eight.forEach(({ cascade, cards }, index) => (cascades[cascade ? cascade - 1 : index] = cards));
  if (eight.length === 8 && CASCADES.every((pile) => cascades[pile])) return cascades;
}

/** The cascades, or the first row with a card that hangs under no other. */
export function readRows(rows: readonly Line[], fresh: boolean): Cascades | Line {
  const full = rows.filter(({ slots }) => slots.length === 8);
  const columnAt = (offset: number) =>
    full.length
      ? full[0].slots.findIndex((above) => Math.abs(above.offset - offset) < 2)
      : CASCADES.indexOf(offset / 3);
  // In ragged text, spacing says nothing about where a card is.
  const aligned = full.every(({ slots }) => slots.every(({ offset }, index) => columnAt(offset) === index));

  const cascades = CASCADES.map((): Card[] => []);
  for (const [depth, row] of rows.entries()) {
    const linesUp = aligned && row.slots.every(({ offset }) => columnAt(offset) >= 0);
    const spaced = row.hasGap && !full.includes(row);
    if (spaced && !linesUp && !fresh) return row;
    for (const [index, { card, offset }] of row.slots.entries()) {
      if (card === undefined) continue;
      if (cascades[spaced && linesUp ? columnAt(offset) : index]?.push(card) !== depth + 1) return row;
    }
  }
  return cascades;
}
