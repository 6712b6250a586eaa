// Which cell each card is in, where the empty ones are left blank.
import { hasBorder, type Line, usualSpacing } from '../lines.js';
import { endOf, isCard, type Token } from '../tokens.js';

const MARGIN = { offset: 0, field: 0 };

/** The tokens at these indexes, if those are all cells and in order. */
function spread(tokens: readonly Token[], indexes: readonly number[], count: number): Token[] | undefined {
  if (!indexes.every((cell, at) => Number.isInteger(cell) && cell > (indexes[at - 1] ?? -1) && cell < count))
    return;
  const cells: Token[] = [];
  indexes.forEach((cell, at) => (cells[cell] = tokens[at]));
  return cells;
}

/** Freecell Solver ends each cell's card four characters after the one before. */
export const spreadByFours = (tokens: readonly Token[], origin: number, count: number): Token[] | undefined =>
  spread(
    tokens,
    tokens.map((token) => (endOf(token) - origin) / 4 - 1),
    count,
  );

/** An empty field is an empty cell. The separator after a label, or a table's border, makes no field. */
function spreadByFields(line: Line, count: number): Token[] | undefined {
  const { label, origin = MARGIN, tokens, text } = line;
  const followsLabel = label && tokens[0].field > label.field && !/^ +[\t,;]/.test(text.slice(endOf(label)));
  const first = label ? label.field + Number(followsLabel) : Math.max(origin.field, Number(hasBorder(line)));
  return spread(
    tokens,
    tokens.map(({ field }) => field - first),
    count,
  );
}

/** Spaces as wide as a card are an empty cell, unless they only bring the cells into line with the foundations. */
function spreadBySpaces(
  line: Line,
  lines: readonly Line[],
  count: number,
  between: number[],
): Token[] | undefined {
  const { label, origin = MARGIN, tokens } = line;
  const isPadded = lines.some(
    (other) => other.role === 'foundations' && other.label && other.tokens[0]?.offset === tokens[0].offset,
  );
  const spreadBy = (spacing: number): Token[] | undefined => {
    const pitch = spacing + 2;
    const indent = label ? tokens[0].spaces - spacing : tokens[0].offset - origin.offset;
    let cell = isPadded || indent < 0 || indent % pitch ? 0 : indent / pitch;
    return spread(
      tokens,
      [cell, ...between.map((spaces) => (cell += 1 + (spaces - spacing) / pitch))],
      count,
    );
  };
  const closest = Math.min(...between);
  return closest < 4 ? spreadBy(closest) : (spreadBy(usualSpacing(lines)) ?? spreadBy(1));
}

/** "Cells - 3D" has a dash for a colon, if "Home - 2C" has one too. */
const hasDash = ({ label, tokens }: Line): boolean =>
  !!label && tokens[0]?.text === '-' && !/[:=]/.test(label.text);

/** A line's tokens, by cell. Where the spacing says nothing certain, they fill the first cells. */
export function readCells(line: Line, lines: readonly Line[], count: number): readonly Token[] {
  const { label, tokens, fields } = line;
  if (
    hasDash(line) &&
    tokens.length !== count &&
    lines.every((other) => other.role !== 'foundations' || hasDash(other))
  ) {
    return tokens.slice(1);
  }
  if (!tokens.length || !tokens.every(isCard)) return tokens;
  const between = tokens.slice(1).map(({ spaces }) => spaces);
  // In columns of one width, a 10 takes a space from what follows it.
  const evened = between.map((spaces, index) => spaces + tokens[index].text.length - 2);
  const isFromSolver = label?.text === 'Freecells:' && fields === 1;
  return (
    (isFromSolver ? spreadByFours(tokens, endOf(label), count) : undefined) ??
    (fields > 1 ? spreadByFields(line, count) : undefined) ??
    (tokens.every(({ field }) => field === tokens[0].field)
      ? (spreadBySpaces(line, lines, count, between) ?? spreadBySpaces(line, lines, count, evened))
      : undefined) ??
    tokens
  );
}
