// One cascade a line.
import { cascadesOf } from '../../../rules/pile.js';
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { isBlank, isFilled, type Line } from '../lines.js';
import { type BoardProblem, type Fault, fault } from '../problem.js';
import type { Tableau } from '../splits/split.js';
import { isCard, isGap } from '../tokens.js';
import {
  type Arrangement,
  type Cascades,
  couldBeRows,
  freshShapes,
  isFresh,
  isReachable,
  linesWithHoles,
} from './shapes.js';

/** The lines that are cascades. Any that are not there are empty. */
interface Selection {
  readonly lines: readonly Line[];
  readonly fit: number;
}

/** Which blank lines are empty cascades: as many as make up the number, if it is certain which. */
function selectBlanks(lines: readonly Line[], count: number, isSpaced: boolean): Selection[] {
  const first = lines.findIndex((line) => !isBlank(line));
  const inner = lines.slice(first, lines.findLastIndex((line) => !isBlank(line)) + 1);
  const written = inner.filter((line) => !isBlank(line));
  if (inner.length === count) return [{ lines: inner, fit: Fit.Stated }];
  const isDoubleSpaced =
    inner.length === 2 * count - 1 && inner.every((line, index) => !(index % 2) || isBlank(line));
  if (isDoubleSpaced) return [{ lines: inner.filter((_, index) => !(index % 2)), fit: Fit.Whole }];
  if (written.length === count) return [{ lines: written, fit: Fit.Loose }];
  if (written.length > count) return [];
  const emptiesLast = { lines: inner.length < count ? inner : written, fit: Fit.Remote };
  if (first + inner.length > count || lines.length < count) return [emptiesLast];
  // One line more is only the file's last line end. Beyond that, blank lines above could be padding.
  const isCertain = !first || lines[0].fields > 1 || (!isSpaced && lines.length < count + 2);
  return isCertain ? [{ lines: lines.slice(0, count), fit: Fit.Stated }, emptiesLast] : [emptiesLast];
}

/** A line of marks is an empty cascade, or else it is only drawn across the text. A rule is the reverse. */
function select({ lines, isSpaced }: Tableau, count: number): Selection[] {
  const atMost = (fit: number, kept: readonly Line[]): Selection[] =>
    selectBlanks(kept, count, isSpaced).map((selection) => ({
      ...selection,
      fit: Math.min(selection.fit, fit),
    }));
  const unruled = lines.filter(({ role }) => role !== 'rule');
  const unmarked = unruled.filter((line) => isBlank(line) || isFilled(line));
  const isRuledWithin = lines
    .slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled))
    .some(({ role }) => role === 'rule');
  return [
    ...atMost(unmarked.length < unruled.length || isRuledWithin ? Fit.Whole : Fit.Stated, unruled),
    ...(unmarked.length < unruled.length ? atMost(Fit.Strained, unmarked) : []),
    ...(unruled.length < lines.length ? atMost(isRuledWithin ? Fit.Loose : Fit.Remote, lines) : []),
  ];
}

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

/** A cascade has no gap before a card. The same mark in front of every line is a bullet. */
function findGapBeforeCard(filled: readonly Line[]): Line | undefined {
  const bullets = Number(
    filled.every(({ tokens }) => !tokens.length || (isGap(tokens[0]) && tokens[0].text.length === 1)),
  );
  return filled.find(({ tokens }) => tokens.slice(bullets, tokens.findLastIndex(isCard) + 1).some(isGap));
}

/** A blank line that is not one of those between all the lines. */
function hasOddBlank(lines: readonly Line[]): boolean {
  const inner = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled));
  return inner.some(isBlank) && !inner.every((line, index) => isBlank(line) === !!(index % 2));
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
  const marked = filled.filter(({ cards, tokens }) => cards.length && isGap(tokens.at(-1)!));
  const longest = Math.max(...filled.map(({ tokens }) => tokens.length));
  const hasStrayMarks =
    marked.length && filled.some(({ cards, tokens }) => cards.length && tokens.length < longest);
  const isUnderHeader = header?.length === rules.cascades && !filled[0].label;
  if (hasStrayMarks || isUnderHeader || linesWithHoles(filled).length) {
    return { fit: Fit.Strained, doubt: likeRows ? { key: 'boardAmbiguous' } : undefined };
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

  const rowLike = findGapBeforeCard(filled) ?? filled.find(({ label }) => label?.kind === 'row');
  if (rowLike)
    return [
      { ...asWritten, fault: fault({ key: 'boardRow', line: rowLike.span.line, allowed }, rowLike.span) },
    ];
  if (isFresh(filled, 'cascades', rules) && filled.length === allowed) return [asWritten];

  const { fit, doubt } = weigh(tableau, asWritten.cascades, rules);
  // Numbers that skip, and reach the last, leave out the empty cascades.
  const isNumbered = filled.every(({ label }) => label?.number !== undefined);
  const isComplete =
    filled.length === allowed || (filled.length < allowed && asWritten.cascades.at(-1)!.length);
  const selections = isNumbered
    ? isComplete
      ? [{ lines: filled, fit: Fit.Stated }]
      : []
    : select(tableau, allowed);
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
