// Cells and foundations without labels can only be the first or the last lines that hold anything.
import { rankOf } from '../../../rules/card.js';
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { indentOf, isFilled, isUnlabelled, type Line } from '../lines.js';
import { cardsIn, isGap } from '../tokens.js';
import { assign, type Assignment, cutBetween } from './labelled.js';

/** How many blank lines, rules and headings follow line `at`, going in `direction`. */
function breakAfter(lines: readonly Line[], at: number, direction: number): number {
  let length = 0;
  while ((lines[at + direction * (length + 1)]?.role ?? 'tableau') !== 'tableau') length++;
  return length;
}

/** Beside labelled foundations, a word or two and a colon may be a label that we do not know. */
function isUnderUnknownLabel(lines: readonly Line[], at: number): boolean {
  const { role, tokens, text } = lines[at - 1] ?? {};
  const isLabelLike = role === 'prose' && /^\s*\p{L}+( \p{L}+)? ?:\s*$/u.test(text);
  const isKnown = tokens?.some(({ kind }) => kind === 'heading');
  return isLabelLike && !isKnown && lines.some(({ role, label }) => role === 'foundations' && label);
}

/** Whether the first or last line is short enough to be the cells, and has an unknown label or is the only one with none. */
function mayBeCells(lines: readonly Line[], rules: Rules): boolean {
  const written = lines.filter(({ role, cards }) => role === 'tableau' && cards.length);
  const standsOut = (line: Line): boolean =>
    isUnderUnknownLabel(lines, lines.indexOf(line)) ||
    (written.length > 1 && written.every((other) => other === line || other.label));
  return (
    !lines.some(({ role }) => role === 'cells') &&
    [written[0], written[written.length - 1]].some(
      (line) => isUnlabelled(line) && line.tokens.length <= rules.cells && standsOut(line),
    )
  );
}

/** Whether line `at` lies further from the rest than they lie from each other, or labels set it apart. */
function standsApart(lines: readonly Line[], at: number, direction: number): boolean {
  const length = breakAfter(lines, at, direction);
  const next = at + direction * (length + 1);
  return (
    isUnderUnknownLabel(lines, at) ||
    length > breakAfter(lines, next, direction) ||
    (!!lines[next]?.label &&
      lines.some(({ role, label, cards }) => role === 'tableau' && label && cards.length))
  );
}

/** The ways to take the line at one end: the first if `direction` is 1, the last if it is -1. */
function takeEnd({ lines, fit, question }: Assignment, direction: number, rules: Rules): Assignment[] {
  const isEnd = (line: Line): boolean =>
    isFilled(line) || (line.role === 'tableau' && line.tokens.length > 1);
  const at = direction > 0 ? lines.findIndex(isEnd) : lines.findLastIndex(isEnd);
  const line = lines[at];
  if (!isUnlabelled(line) || line.tokens.length > rules.cells + 4) return [];
  // The only line under the heading "Cascades" is a cascade.
  if (lines[at - 1]?.tokens[0]?.kind === 'heading' && lines.filter(isFilled).length === 1) return [];
  const { tokens, span } = line;
  const wanted = (['cells', 'foundations'] as const).filter(
    (role) => !lines.some((each) => each.role === role),
  );
  const isApart = standsApart(lines, at, direction);
  const margin = {
    field: 0,
    offset: Math.min(...lines.filter(isFilled).map(indentOf)),
  };
  const taking = (taken: Line[], ownFit: number): Assignment => ({
    lines: lines.toSpliced(at, 1, ...taken),
    fit: Math.min(fit, ownFit),
    question: question ?? { key: 'boardTopRow', line: span.line },
  });

  const ways = wanted.map((role) => {
    // A mark for each empty place, or the `H-2` of foundations, shows what the line is.
    const isSpelledOut = tokens.length === (role === 'cells' ? rules.cells : 4) && tokens.some(isGap);
    const isEvident =
      isSpelledOut || (role === 'foundations' && tokens.every(({ text }) => /^\D+[-:=]/.test(text)));
    const likeRow = direction < 0 || tokens.length === rules.cascades;
    const evidence = isEvident ? (likeRow ? Fit.Strained : Fit.Whole) : Fit.Remote;
    return taking([assign(line, role, tokens, margin)], isApart ? Fit.Whole : evidence);
  });
  if (wanted.length < 2) return ways;

  const isFull = tokens.length === rules.cells + 4;
  const isTopRow = isFull && direction > 0;
  const cellsFirst = isTopRow ? Fit.Stated : isApart ? Fit.Whole : Fit.Remote;
  // Where every place is written, the documented order counts for more, unless it leaves an ace in a cell.
  const hasAceInCell = cardsIn(tokens.slice(0, rules.cells)).some((card) => rankOf(card) === 1);
  const homeFirst = isFull && !hasAceInCell ? Math.min(cellsFirst, Fit.Strained) : cellsFirst;
  return [
    ...cutBetween(line, wanted, rules, margin).map((taken) => taking(taken, cellsFirst)),
    ...cutBetween(line, wanted.toReversed(), rules, margin).map((taken) => taking(taken, homeFirst)),
    ...(isFull ? [] : ways),
  ];
}

/** The assignment as it is, and with up to two more lines taken for what has no label. */
export function assignUnlabelled(assignment: Assignment, rules: Rules): Assignment[] {
  const takeEither = (from: Assignment): Assignment[] =>
    [1, -1].flatMap((direction) => takeEnd(from, direction, rules));
  // Two lines together stand apart if the inner one does.
  const pairs = [1, -1].flatMap((direction) =>
    takeEnd(assignment, direction, rules).flatMap((one) => [
      ...takeEnd({ ...one, fit: assignment.fit }, direction, rules),
      ...(direction > 0 ? takeEnd(one, -1, rules) : []),
    ]),
  );
  const fit = mayBeCells(assignment.lines, rules) ? Math.min(assignment.fit, Fit.Loose) : assignment.fit;
  return [{ ...assignment, fit }, ...takeEither(assignment), ...pairs];
}
