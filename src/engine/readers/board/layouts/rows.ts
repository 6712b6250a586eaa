// Rows, as the cards look on screen. The three readers differ in how they tell a token's column.
import type { Card } from '../../../rules/card.js';
import { cascadesOf } from '../../../rules/pile.js';
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { endsInMark, isBlank, isFilled, type Line } from '../lines.js';
import { fault } from '../problem.js';
import type { Tableau } from '../splits/split.js';
import { isGap, mayBeBullet } from '../tokens.js';
import { readAligned } from './aligned-rows.js';
import { readClosedRows } from './closed-rows.js';
import { readFields } from './field-rows.js';
import { countOff } from './marked-rows.js';
import { type Arrangement, type Cascades, type Columns, isFresh, linesWithHoles, tapers } from './shapes.js';

/** The cascades, and the first row that has two tokens in one column, one in none, or a card under a gap. */
function stack(rows: readonly Line[], columns: Columns, rules: Rules): { cascades: Cascades; bad?: Line } {
  const cascades = cascadesOf(rules).map((): Card[] => []);
  let bad: Line | undefined;
  rows.forEach((row, depth) =>
    row.tokens.forEach(({ card }, index) => {
      const column = columns[depth][index];
      const isInOrder = column > (columns[depth][index - 1] ?? -1);
      const isHeld = card === undefined ? cascades[column] : cascades[column]?.push(card) === depth + 1;
      if (!isInOrder || !isHeld) bad ??= row;
    }),
  );
  return { cascades, bad };
}

/** Rows have no empty line among them, unless they are all that far apart. */
function fitOfSpacing(lines: readonly Line[], rows: readonly Line[], rules: Rules): number {
  const between = rows
    .slice(1)
    .map((row, index) => lines.slice(lines.indexOf(rows[index]) + 1, lines.indexOf(row)));
  const isStrayMark = ({ role, tokens }: Line): boolean =>
    role === 'tableau' && tokens.length < rules.cascades;
  if (lines.some((line) => !isFilled(line) && isStrayMark(line))) return Fit.Strained;
  // Marks that fill some rows out to the end, and not others, are not all accounted for.
  const isUneven = rows.some(endsInMark) && rows.some(({ tokens }) => tokens.length < rules.cascades);
  // Short rows whose only mark is at the front may be a bulleted list of cascades.
  const isBulleted = rows.every(
    ({ tokens }) => mayBeBullet(tokens[0]) && !tokens.slice(1).some(isGap) && tokens.length < rules.cascades,
  );
  if (isUneven || isBulleted) return Fit.Strained;
  const blanks = between.map((others) => others.filter(isBlank).length);
  return blanks.every((count) => count === blanks[0]) ? Fit.Whole : Fit.Loose;
}

/** A label that is a cascade's, or a number out of turn. */
const findWrongLabel = (filled: readonly Line[]): Line | undefined =>
  filled.find(({ label, cards }, index) => {
    const first = filled[0].label?.number;
    const isInTurn = label?.number === (first === undefined ? first : first + index);
    return label?.kind === 'cascade' || !isInTurn || (!cards.length && !!filled[index + 1]?.cards.length);
  });

/** Whether the short rows are written out as far as a full one would go. */
function isPadded(rows: readonly Line[], count: number): boolean {
  const [{ fields, text, tokens }] = rows;
  const reaches = (row: Line): boolean =>
    fields > 1
      ? row.fields >= Math.max(fields, count)
      : tokens.length === count && row.text.length >= text.length;
  return rows.every((row) => row.tokens.length === count || reaches(row));
}

/**
 * A full row with room for another card may have an empty cascade there, and the cells at its side. Without a header
 * to say otherwise, room in the middle only parts the table in halves.
 */
function hasSpareColumn({ tokens, cards, fields }: Line, { header }: Tableau, count: number): boolean {
  if (cards.length !== count) return false;
  const steps = tokens
    .slice(1)
    .map(({ field, spaces }, at) => (fields > 1 ? 3 * (field - tokens[at].field) : spaces));
  return steps.some((step, at) => step > Math.min(...steps) + 2 && (header || at + 1 !== count / 2));
}

export function readRows(tableau: Tableau, rules: Rules): Arrangement[] {
  const { lines, said } = tableau;
  const count = rules.cascades;
  const rows = lines.filter(({ cards }) => cards.length);
  const arrangementOf = (cascades: Cascades): Arrangement => ({
    layout: 'rows',
    cascades,
    fit: fitOfSpacing(lines, rows, rules),
  });
  const inTurn = stack(
    rows,
    rows.map(({ tokens }) => tokens.map((_, index) => index)),
    rules,
  );
  const declining = ({ span }: Line, cascades = inTurn.cascades): Arrangement[] => [
    { ...arrangementOf(cascades), fault: fault({ key: 'boardRow', line: span.line, allowed: count }, span) },
  ];
  const wrongLabel = findWrongLabel(lines.filter(isFilled));
  if (wrongLabel) return declining(wrongLabel);

  // Marks say more than spacing does, and so does a table without a short row.
  const isCounted =
    rows.some(({ tokens }) => tokens.some(isGap)) || rows.every(({ tokens }) => tokens.length === count);
  if (!isCounted && hasSpareColumn(rows[0], tableau, count) && !isFresh(rows, 'rows', rules))
    return declining(rows[0]);
  const bySpacing = [readFields(rows, tableau, count), readAligned(rows, tableau, count)];
  const attempts = bySpacing
    .toSpliced(isCounted ? 0 : 2, 0, countOff(rows, count))
    .map((ways) => ways.map((columns) => stack(rows, columns, rules)));
  const found = attempts.map((ways) => ways.filter(({ bad }) => !bad)).find((ways) => ways.length) ?? [];
  const showsGap = ({ cascades }: { cascades: Cascades }): boolean =>
    !tapers(cascades.map((cards) => cards.length));

  const isDealt = isFresh(rows, 'rows', rules) && !found.every(showsGap);
  if (found.some(showsGap) && !isDealt) return found.map(({ cascades }) => arrangementOf(cascades));
  if (found.length && (said === 'picture' || isPadded(rows, count))) {
    return [{ ...arrangementOf(inTurn.cascades), ...(isFresh(rows, 'rows', rules) && { fit: Fit.Stated }) }];
  }
  // In a fresh deal no row has a gap, however it is spaced.
  if (found.length || (isFresh(rows, 'rows', rules) && !inTurn.bad))
    return readClosedRows(rows, arrangementOf(inTurn.cascades), rules);

  const unclear = linesWithHoles(rows).find(({ tokens }) => tokens.length < count);
  const [nearest] = attempts.flat();
  return declining(
    inTurn.bad ?? unclear ?? nearest?.bad ?? rows.find(({ tokens }) => tokens.length < count) ?? rows[0],
    nearest?.cascades,
  );
}
