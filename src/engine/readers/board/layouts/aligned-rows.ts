// Rows that are kept in line by spaces.
import type { Line } from '../lines.js';
import type { Tableau } from '../splits/split.js';
import { endOf, isCard, type Token } from '../tokens.js';
import type { Columns } from './shapes.js';

/** Where a token stands, by one way of lining things up. */
type Measure = (token: Token, row: Line) => number;

const MEASURES: readonly Measure[] = [
  ({ offset }) => offset,
  (token) => endOf(token) - 2,
  // Row numbers that are not padded push their rows along, and so does a 10 that is given the room of a T.
  ({ offset }, { label }) => offset - (label?.text.length ?? 0),
  ({ offset }, { tokens }) =>
    offset - tokens.filter((other) => other.offset < offset && other.text.length > 2).length,
];

/** From the start of one column to the start of the next. */
const PITCHES = Array.from({ length: 14 }, (_, index) => index + 3);

/** Where the columns could be, when the first row leaves some of them empty. */
function guessColumns(
  rows: readonly Line[],
  measure: Measure,
  { margin }: Tableau,
  count: number,
): number[][] {
  const [top] = rows;
  const places = top.tokens.map((token) => measure(token, top));
  const start = Math.max(...rows.map(({ label }) => (label ? endOf(label) + 1 : margin.offset)));
  const left = Math.min(...rows.map(({ tokens }) => tokens[0].offset));
  const indent = Math.max(left - start, 0);
  return PITCHES.flatMap((pitch) => {
    const spare = count - 1 - (Math.max(...places) - places[0]) / pitch;
    if (spare < 0 || places.some((place) => (place - places[0]) % pitch)) return [];
    // An indent of whole columns is empty cascades, give or take a card's padding. Any other could be anything,
    // and so could the room after a row's label.
    const whole = Math.floor(indent / pitch);
    const isCertain = !top.label && whole <= spare && indent % pitch <= (pitch > 3 ? pitch - 2 : 0);
    const most = Math.min(margin.card === undefined || top.label ? whole : Math.floor(left / pitch), spare);
    const skipped = Array.from({ length: most + 1 }, (_, skip) => skip).slice(isCertain ? whole : 0);
    return skipped.map((skip) =>
      Array.from({ length: count }, (_, column) => places[0] + (column - skip) * pitch),
    );
  });
}

/** Marks are narrower than cards, so they need only be near their column. */
const columnsBy = (
  rows: readonly Line[],
  measure: Measure,
  starts: readonly number[],
  leeway: number,
): Columns =>
  rows.map((row) =>
    row.tokens.map((token) =>
      starts.findIndex((start) => Math.abs(start - measure(token, row)) <= (isCard(token) ? leeway : 1)),
    ),
  );

/** With one space between tokens, and `width` more for each gap. */
function columnsWithGapsOf(width: number, rows: readonly Line[]): Columns {
  const margin = rows[0].tokens[0].spaces;
  return rows.map(({ tokens }) => {
    let column = -1;
    return tokens.map(({ spaces }, index) => (column += 1 + (spaces - (index ? 1 : margin)) / width));
  });
}

const isComplete = (columns: Columns): boolean => !columns.flat().includes(-1);

/** The columns, by the first way of lining up that every token keeps to. */
export function readAligned(rows: readonly Line[], tableau: Tableau, count: number): Columns[] {
  if (rows.some(({ fields }) => fields > 1)) return [];
  const [top] = rows;
  const { header } = tableau;
  if (top.tokens.length < count && header?.length === count) {
    const middleOf = (token: Token): number => (token.offset + endOf(token)) / 2;
    const underHeader = columnsBy(rows, middleOf, header.map(middleOf), 1);
    if (isComplete(underHeader) && middleOf(header[1]) - middleOf(header[0]) >= 3) return [underHeader];
  }
  const startsBy = (measure: Measure): number[][] =>
    top.tokens.length === count
      ? [top.tokens.map((token) => measure(token, top))]
      : guessColumns(rows, measure, tableau, count);
  for (const measure of MEASURES) {
    const ways = startsBy(measure).map((starts) => columnsBy(rows, measure, starts, 0));
    if (ways.some(isComplete)) return ways.filter(isComplete);
  }
  if (top.tokens.length !== count) return [];
  // Typing is often out by a space. But so is text whose gaps are all narrower or wider than a card.
  const [byStart] = MEASURES;
  const nearly = columnsBy(rows, byStart, startsBy(byStart)[0], 1);
  return [nearly, ...[1, 4, 5].map((width) => columnsWithGapsOf(width, rows))];
}
