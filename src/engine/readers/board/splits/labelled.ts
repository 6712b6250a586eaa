// A label with nothing after it may have its cards on the lines below, or may have none.
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { isBlank, isUnlabelled, type Line } from '../lines.js';
import type { BoardProblem } from '../problem.js';
import { isCard, isLoneSuit, type Token } from '../tokens.js';

/** The lines of a text, of which some have been given to the cells or the foundations. */
export interface Assignment {
  readonly lines: readonly Line[];
  readonly fit: number;
  readonly question?: BoardProblem;
}

type Places = 'cells' | 'foundations';

/** A copy of a line that holds these tokens as the cells or the foundations. */
export const assign = (line: Line, role: Places, tokens: readonly Token[], origin: Line['origin']): Line => ({
  ...line,
  role,
  tokens,
  origin,
});

const isBare = (line?: Line): boolean =>
  (line?.role === 'cells' || line?.role === 'foundations') && !line.tokens.length;

/** The ways to cut one line between two kinds of place, in this order. If every place is written, there is one. */
export function cutBetween(
  line: Line,
  [left, right]: readonly Places[],
  rules: Rules,
  leftOrigin: Line['origin'],
  rightLabel?: Token,
): Line[][] {
  const { tokens } = line;
  const leftCount = left === 'cells' ? rules.cells : 4;
  const under = tokens.findIndex(
    ({ field, offset }) =>
      rightLabel && (rightLabel.field ? field >= rightLabel.field : offset >= rightLabel.offset),
  );
  const isBreak = !under || rightLabel?.field || tokens[under]?.spaces > 1;
  const certain = tokens.length === rules.cells + 4 ? leftCount : isBreak ? under : -1;
  const cuts =
    certain < 0 ? Array.from({ length: Math.min(leftCount, tokens.length) + 1 }, (_, cut) => cut) : [certain];
  return cuts.map((cut) => [
    assign(line, left, tokens.slice(0, cut), leftOrigin),
    assign(line, right, tokens.slice(cut), rightLabel ?? tokens[cut]),
  ]);
}

/**
 * The ways in which the bare label at `at` could take the lines below it. `taken` replaces lines `from` to `to`.
 */
function claimsOf(
  lines: readonly Line[],
  at: number,
  rules: Rules,
): { from: number; to: number; taken: Line[] }[] {
  const { role, span } = lines[at] as Line & { role: Places };
  // Of `Cell 1 | Cell 2`, the first.
  const { label } = lines.find((line) => line.role === role && line.span.line === span.line) ?? lines[at];
  let from = at + 1;
  while (isBlank(lines[from]) || lines[from]?.role === 'rule' || isPlaceNames(lines, from)) from++;
  const line = lines[from];
  // Cards that lie further from the label than from the next line are not the label's.
  if (!isUnlabelled(line) || (isBlank(lines[at + 1]) && isUnlabelled(lines[from + 1]))) return [];

  const before = lines[at - 1];
  if (isBare(before) && before.span.line === span.line && before.role !== role) {
    return cutBetween(line, [before.role as Places, role], rules, before.label, label).map((taken) => ({
      from,
      to: from + 1,
      taken,
    }));
  }
  const most = role === 'cells' ? rules.cells : 52;
  const claims =
    line.cards.length > most ? [] : [{ from, to: from + 1, taken: [assign(line, role, line.tokens, label)] }];

  // A list, with one place a line. After its suit's name, a foundation may be written out.
  let to = from;
  while (isUnlabelled(lines[to]) && (lines[to].cards.length <= 1 || isLoneSuit(lines[to].tokens[0]))) to++;
  if (to - from < 2 || to - from > most) return claims;
  const places = lines
    .slice(from, to)
    .flatMap(({ tokens, cards }) => (cards.length ? tokens.filter(isCard) : tokens.slice(-1)));
  return [...claims, { from, to, taken: [assign(line, role, places, places[0])] }];
}

/**
 * Whether the line is like `a b c d`, between a label and its cards. A numbered header counts only if a later one
 * numbers the cascades.
 */
function isPlaceNames(lines: readonly Line[], at: number): boolean {
  const { role, tokens } = lines[at] ?? {};
  return role === 'header'
    ? lines.findLastIndex((line) => line.role === role) > at
    : role === 'prose' && tokens.every((token) => token.text.length === 1 || isLoneSuit(token));
}

function withLabelAt(assignment: Assignment, label: Line, rules: Rules): Assignment[] {
  const { lines, fit } = assignment;
  const claims = claimsOf(lines, lines.indexOf(label), rules);
  if (!claims.length) return [assignment];
  const [{ from, to }] = claims;
  const question: BoardProblem = { key: 'boardUnderLabel', line: lines[from].span.line };
  const standsApart = from === lines.indexOf(label) + 1 && !isUnlabelled(lines[to]);
  return [
    ...claims.map(({ from, to, taken }) => ({
      lines: lines.toSpliced(from, to - from, ...taken),
      fit: Math.min(fit, Fit.Whole),
      question,
    })),
    { ...assignment, fit: Math.min(fit, standsApart ? Fit.Strained : Fit.Loose) },
  ];
}

/** Each way to give lines to the labels above them. */
export function assignToLabels(lines: readonly Line[], rules: Rules): Assignment[] {
  let assignments: Assignment[] = [{ lines, fit: Fit.Stated }];
  for (const role of ['cells', 'foundations']) {
    const labels = lines.filter((line) => line.role === role);
    if (!labels.length || !labels.every(isBare)) continue;
    assignments = assignments.flatMap((assignment) =>
      withLabelAt(assignment, labels[labels.length - 1], rules),
    );
  }
  return assignments;
}
