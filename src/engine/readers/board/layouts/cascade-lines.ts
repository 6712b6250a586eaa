// One cascade a line.
import { cascadesOf } from '../../../rules/pile.js';
import { type Rules, STANDARD } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { endsInMark, isBlank, isFilled, type Line } from '../lines.js';
import { type BoardProblem, type Fault, fault } from '../problem.js';
import type { Tableau } from '../splits/split.js';
import { endOf, isCard, isGap, mayBeBullet, type Token } from '../tokens.js';
import { select } from './empty-lines.js';
import {
  type Arrangement,
  type Cascades,
  couldBeRows,
  freshShapes,
  isFresh,
  isReachable,
  linesWithHoles,
  tapers,
} from './shapes.js';

/** Each line in the place that its number gives it, or else in its turn. */
function place(lines: readonly Line[], rules: Rules): Pick<Arrangement, 'cascades' | 'fault'> {
  const allowed = rules.cascades;
  const firstNumber = lines.some(({ label }) => label?.number === 0) ? 0 : 1;
  const placed: Line[] = [];
  let trouble: Fault | undefined;
  lines.forEach((line, index) => {
    const pile = (line.label?.number ?? index + firstNumber) - firstNumber;
    if (pile < allowed && !placed[pile]) placed[pile] = line;
    else trouble ??= fault({ key: 'boardNumbering', line: line.span.line, allowed }, line.span);
  });
  return { cascades: cascadesOf(rules).map((pile) => placed[pile]?.cards ?? []), fault: trouble };
}

/** As in `JD - KD - 2S`. After a label, a dash may stand for its colon too. */
function isChain({ tokens, cards, label }: Line): boolean {
  const links = label?.kind === 'cascade' && cards.length && isGap(tokens[0]) ? tokens.slice(1) : tokens;
  return !cards.length || links.every((token, index) => isGap(token) === !!(index % 2));
}

const areLabelled = (filled: readonly Line[]): boolean =>
  filled.every(({ label }) => label?.kind === 'cascade');

/** The same mark in front of every line is a bullet and no gap, and marks between all the cards only join them. */
export function findGapBeforeCard(filled: readonly Line[]): Line | undefined {
  const mayBeRows = !areLabelled(filled) && tapers(filled.map(({ cards }) => cards.length));
  if (filled.every(isChain) && !mayBeRows) return;
  const bullets = Number(filled.every(({ tokens }) => !tokens.length || mayBeBullet(tokens[0])));
  return filled.find(({ tokens }) => tokens.slice(bullets, tokens.findLastIndex(isCard) + 1).some(isGap));
}

/** A blank line that is not one of those between all the lines. */
function hasOddBlank(lines: readonly Line[]): boolean {
  const inner = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  return inner.some(isBlank) && !inner.every((line, index) => isBlank(line) === !!(index % 2));
}

/** The places in which cards stand, by whichever edge they line up. */
function countColumns(lines: readonly Line[]): number {
  const countBy = (edge: (token: Token) => number): number =>
    new Set(
      lines.flatMap(({ tokens, fields }) => tokens.map((token) => (fields > 1 ? token.field : edge(token)))),
    ).size;
  return Math.min(
    countBy(endOf),
    countBy(({ offset }) => offset),
  );
}

/** How far the lines themselves say that they are cascades, and not rows. */
function weigh(
  { lines, header, said }: Tableau,
  cascades: Cascades,
  rules: Rules,
): Pick<Arrangement, 'fit' | 'doubt'> {
  const filled = lines.filter(isFilled);
  if (filled.some(({ label }) => label?.kind === 'cascade')) return { fit: Fit.Stated };
  const likeRows = couldBeRows(lines, rules);
  // Marks after the cards fill a table out, if they bring all its lines to one length.
  const marked = filled.filter((line) => line.cards.length && endsInMark(line));
  const longest = Math.max(...filled.map(({ tokens }) => tokens.length));
  const hasStrayMarks =
    marked.length && filled.some(({ cards, tokens }) => cards.length && tokens.length < longest);
  const isUnderHeader = header?.length === rules.cascades && !filled[0].label;
  const holes = linesWithHoles(filled).length;
  if (hasStrayMarks || isUnderHeader || holes) {
    // Holes in several lines of a table are no slip of the hand. Its cells and foundations may have a column each.
    const isTable = holes > 1 && !filled[0].label && countColumns(filled) <= rules.cascades + 2;
    const isDoubtful = likeRows || isTable || !isReachable(cascades, rules);
    return { fit: Fit.Strained, doubt: isDoubtful ? { key: 'boardAmbiguous' } : undefined };
  }
  if (!likeRows) return { fit: Fit.Stated };

  // A heading may stand over rows too, but not over eight or ten lines that are all as long as these.
  const dealt = freshShapes(rules).cascades;
  const isHeaded =
    said === 'cascades' && cascades.every((cards, pile) => Math.abs(cards.length - dealt[pile]) < 3);
  const isDocumented =
    isHeaded || hasOddBlank(lines) || filled.some(({ label }) => label?.text.endsWith(':'));
  const isGrid =
    marked.length || header || said === 'rows' || filled.every(({ fields }) => fields >= rules.cascades);
  return { fit: isDocumented && !isGrid && isReachable(cascades, rules) ? Fit.Stated : Fit.Whole };
}

export function readCascadeLines(tableau: Tableau, rules: Rules): Arrangement[] {
  const allowed = rules.cascades;
  const filled = tableau.lines.filter(isFilled);
  const written = tableau.lines.filter(({ role }) => role === 'tableau');
  const miscount: BoardProblem = { key: 'boardCascades', number: written.length, allowed };
  const asWritten = { layout: 'cascades' as const, fit: Fit.Stated, ...place(filled, rules) };

  const rowLike = areLabelled(filled)
    ? undefined
    : (findGapBeforeCard(filled) ?? filled.find(({ label }) => label?.kind === 'row'));
  if (rowLike)
    return [
      { ...asWritten, fault: fault({ key: 'boardRow', line: rowLike.span.line, allowed }, rowLike.span) },
    ];
  if (isFresh(filled, 'cascades', rules) && filled.length === allowed) return [asWritten];

  const { fit, doubt } = weigh(tableau, asWritten.cascades, rules);
  // Numbers may leave out the empty cascades. But those that stop short may count rows, or another game's cascades.
  const isNumbered = filled.every(({ label }) => label?.number !== undefined);
  const mayBeRows = filled[0].label?.kind !== 'cascade' && tapers(filled.map(({ cards }) => cards.length));
  const skips = asWritten.cascades.slice(filled.length).some((cards) => cards.length);
  const isComplete = filled.length === allowed || skips || (!mayBeRows && filled.length < STANDARD.cascades);
  const inTurn = isNumbered && mayBeRows ? [] : select(tableau, allowed);
  const selections = isNumbered && isComplete ? [{ lines: filled, fit: Fit.Stated }] : inTurn;
  return [
    ...selections.map((selection) => ({
      ...asWritten,
      ...place(selection.lines, rules),
      fit: Math.min(fit, selection.fit),
      doubt: selection.fit === Fit.Remote ? miscount : doubt,
    })),
    { ...asWritten, fault: filled.length === allowed && asWritten.fault ? asWritten.fault : fault(miscount) },
  ];
}
