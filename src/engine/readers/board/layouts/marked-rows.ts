// Rows with a mark, such as `-`, in each gap.
import { endsInMark, type Line } from '../lines.js';
import { type Columns, linesWithHoles } from './shapes.js';

/** Tokens are counted off. A row may stop after its last card, unless other rows mark their gaps to the end. */
export function countOff(rows: readonly Line[], count: number): Columns[] {
  const short = rows.filter(({ tokens }) => tokens.length < count);
  const marksToEnd = rows.some(endsInMark);
  if (short.length && (marksToEnd || linesWithHoles(rows).some((row) => short.includes(row)))) return [];
  return [rows.map(({ tokens }) => tokens.map((_, index) => index))];
}
