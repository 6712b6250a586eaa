// Ways in which a right position becomes a text that spells another, and the same texts without the mishap.
import { playAtRandom, seededRandom } from '../../../scripts/random-play.js';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { formatCard } from '../../../src/engine/rules/card.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { playLine } from '../../../src/engine/rules/step.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
import { solve } from '../../../src/engine/solver/search.js';

/** A deal's opening, every third position of a win, and some of aimless play. */
export function playedPositions(number, rules) {
  const start = deal(number, rules);
  const random = seededRandom(number);
  const { steps } = playLine(start, solve(start, { effort: 'quick', maxNodes: 3000 }).moves);
  return [
    start,
    ...steps.filter((_, index) => (index + number) % 3 === 0).map(({ position }) => position),
    ...[2, 5, 10, 20, 40].map((count) => playAtRandom(start, count, random)),
  ].filter((position) => !isWon(position));
}

const cascadesOf = ({ rules, piles }) => piles.slice(0, rules.cascades).map((cards) => cards.map(formatCard));

function rowsOf(position, gap) {
  const cascades = cascadesOf(position);
  const depth = Math.max(...cascades.map(({ length }) => length));
  return Array.from({ length: depth }, (_, row) => cascades.map((cards) => cards[row] ?? gap));
}

const writer = (linesOf) => (position) =>
  [...formatBoard(position).split('\n').slice(0, 2), ...linesOf(position)].join('\n');
const labelled = (lines) => lines.map((cards) => [':', ...cards].join(' ').trimEnd());
const numbered = (lines) => lines.map((cards, index) => [`${index + 1}:`, ...cards].join(' '));
const backwards = (position) => cascadesOf(position).map((cards) => cards.toReversed());
const aligned = (position) => rowsOf(position, '  ').map((row) => row.join(' ').trimEnd());

export const RIGHT = {
  'our own format': formatBoard,
  'numbered cascades': writer((position) => numbered(cascadesOf(position))),
  'rows with marks': writer((position) => rowsOf(position, '--').map((row) => row.join(' '))),
  'rows kept in line by spaces': writer(aligned),
};

export const MISHAPS = {
  'cascades backwards': writer((position) => labelled(backwards(position))),
  'numbered cascades backwards': writer((position) => numbered(backwards(position))),
  'rows after colons, with marks': writer((position) => labelled(rowsOf(position, '--'))),
  'rows after colons, with spaces': writer((position) => labelled(rowsOf(position, '  '))),
  'numbered rows, closed up': writer((position) => numbered(rowsOf(position, []).map((row) => row.flat()))),
  'rows that lost their indents': writer((position) => aligned(position).map((row) => row.trim())),
};

/** The order of the cascades is no part of a position's verdict, though the moves name them by it. */
const shapeOf = ({ rules, piles }) => piles.slice(0, rules.cascades).map(String).sort().join('|');

/** `right`, `reordered` (the same cascades, in other places), `wrong`, `asked` or `refused`. */
export function outcomeOf(read, position) {
  if (read.problems) return 'refused';
  if (read.doubt) return 'asked';
  if (formatBoard(read.position) === formatBoard(position)) return 'right';
  return shapeOf(read.position) === shapeOf(position) ? 'reordered' : 'wrong';
}

/** With clubs and spades swapped, the play is as real, but of no numbered deal. */
export function unnumbered({ rules, piles }) {
  const swapped = piles.map((cards) => cards.map((card) => card + [3, 0, 0, -3][card % 4]));
  return { rules, piles: [...swapped.slice(0, -4), ...[-1, -3, -2, -4].map((home) => swapped.at(home))] };
}

/** Whether a text draws a question for its cards alone: not once it is indented and its order is vouched for. */
export const isAskedForItsCards = (text, rules) =>
  !!readBoard(text, undefined, rules).doubt &&
  !readBoard(text.replace(/^/gm, ' '), undefined, rules, { order: true }).doubt;
