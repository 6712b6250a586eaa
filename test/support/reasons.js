// Checks what a hint's reason says against the cards. It shares no code with the coach: it reads only the piles.
import { playAtRandom, seededRandom } from '../../scripts/random-play.js';
import { explainHint } from '../../src/engine/coach/reasons.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { FIRST_CELL, FIRST_FOUNDATION } from '../../src/engine/rules/pile.ts';
import { rulesOf, VARIANTS } from '../../src/engine/rules/rules.ts';
import { playLine, positionAfter } from '../../src/engine/rules/step.ts';
import { solve } from '../../src/engine/solver/search.ts';

export const RULES = [
  ...VARIANTS.map((variant) => rulesOf(variant)),
  ...[1, 2, 7].map((cells) => rulesOf('freecell', cells)),
  ...[3, 8].map((cells) => rulesOf('bakers', cells)),
];

/** Every hint along a win of the deal, after a few random moves: its position, the rest of the win, and its reason. */
export function hintsOf(number, rules, options, randomMoves = number % 3) {
  const start = playAtRandom(deal(number, rules), randomMoves, seededRandom(number));
  const { steps } = playLine(start, solve(start, options).moves);
  return steps.map((_, done) => {
    const position = positionAfter(start, steps, done);
    return { position, steps: steps.slice(done), reason: explainHint(position, steps.slice(done)) };
  });
}

const rank = (card) => Math.floor(card / 4) + 1;
const isRed = (card) => [1, 2].includes(card % 4);
const fits = ({ builds }, card, below) =>
  rank(below) === rank(card) + 1 &&
  (builds === 'sameSuit' ? card % 4 === below % 4 : isRed(card) !== isRed(below));

const pileOf = ({ piles }, card) => piles.findIndex((cards) => cards.includes(card));
const isHome = (position, card) => pileOf(position, card) >= FIRST_FOUNDATION;
const isDue = ({ piles }, card) => piles[FIRST_FOUNDATION + (card % 4)].length === rank(card) - 1;

/** The card and those on it. */
function stackFrom(position, card) {
  const cards = position.piles[pileOf(position, card)];
  return cards.slice(cards.indexOf(card));
}
const isCovered = (position, card) => !isHome(position, card) && stackFrom(position, card).length > 1;
const isRun = ({ rules }, cards) => cards.slice(1).every((card, index) => fits(rules, card, cards[index]));
const canBeLifted = (position, card) => !isHome(position, card) && isRun(position, stackFrom(position, card));

const emptyCells = ({ rules, piles }) =>
  piles.slice(FIRST_CELL, FIRST_CELL + rules.cells).filter((cards) => !cards.length).length;

/** Without a target, the room as a player counts it, from all the empty places. */
function roomOn(position, target) {
  const { rules, piles } = position;
  const spaces = piles.filter((cards, pile) => pile < rules.cascades && pile !== target && !cards.length);
  return (emptyCells(position) + 1) * (rules.spaceTakes === 'king' ? 1 : 2 ** spaces.length);
}

function takes({ rules, piles }, target, card) {
  const top = piles[target].at(-1);
  return top === undefined ? rules.spaceTakes === 'anyCard' || rank(card) === 13 : fits(rules, card, top);
}

const laysOn = ({ at, steps }, card, other) =>
  steps.some(
    ({ cards, to }, done) => cards[0] === card && to < FIRST_CELL && at(done).piles[to].at(-1) === other,
  );

/** The hinted move takes cards off this one, which comes to light with the `count`th move and no sooner. */
const uncovers = ({ at, first }, card, count) =>
  pileOf(at(0), card) === first.from &&
  !first.cards.includes(card) &&
  Array.from({ length: count }, (_, done) => isCovered(at(done), card)).every(Boolean) &&
  !isCovered(at(count), card);

/** What each sentence claims. `at(n)` is the position after `n` moves of the solution. */
export const CLAIMS = {
  whyWins: ({ at }) => at(1).piles.slice(FIRST_FOUNDATION).flat().length === 52,
  whyUncovers: (line, { card, count }) => uncovers(line, card, count),
  whyUncoversForHome: (line, { card }) =>
    uncovers(line, card, 1) &&
    isHome(line.at(line.steps.length), card) &&
    !line.steps.some(({ cards }) => cards.includes(card)),
  whyEmpties: ({ at, first: { from } }, { count }) =>
    from < FIRST_CELL &&
    Array.from({ length: count }, (_, done) => at(done).piles[from].length).every(Boolean) &&
    !at(count).piles[from].length,
  whySendsHome: ({ at }, { card }) =>
    !isHome(at(0), card) &&
    (isHome(at(1), card) || (!isDue(at(0), card) && isDue(at(1), card) && !isCovered(at(1), card))),
  whyRoom: ({ at, steps }, { count }) =>
    steps.slice(1, 4).some(({ to, cards }) => {
      const lacked = roomOn(at(0)) < count && roomOn(at(1)) > roomOn(at(0));
      const run = stackFrom(at(1), cards[0]);
      const canMove = isRun(at(1), run) && takes(at(1), to, run[0]) && roomOn(at(1), to) >= count;
      return cards.length === count && run.length === count && lacked && canMove;
    }),
  whyBuilds: (line, { card }) =>
    line.first.to < FIRST_CELL &&
    line.at(1).piles[line.first.to].length > 1 &&
    isRun(line.at(1), line.at(1).piles[line.first.to].slice(-2)) &&
    laysOn(line, card, line.first.cards.at(-1)),
  whyOpens: (line, { card, other }) => uncovers(line, other, 1) && laysOn(line, card, other),
  whyFrees: ({ at, steps, first }, { card }) => {
    const move = steps.slice(1).find(({ cards }) => cards[0] === card);
    // Only a cascade takes a run, so a card that leaves for anywhere else had to be uncovered.
    const wasStuck = move?.to < FIRST_CELL ? !canBeLifted(at(0), card) : isCovered(at(0), card);
    return !!move && pileOf(at(0), card) === first.from && wasStuck && canBeLifted(at(1), card);
  },
  whyFreesCell: ({ at }) => emptyCells(at(1)) > emptyCells(at(0)),
};

/** Whether the hint has a reason, and the cards bear it out. */
export function isTrue({ position, steps, reason }) {
  const at = (count) => (count ? steps[count - 1].position : position);
  return !!reason && CLAIMS[reason.key]({ at, steps, first: steps[0] }, reason);
}

/** For a failure's message. */
export const describeHint = ({ position: { rules }, steps, reason }) =>
  `${rules.variant} with ${rules.cells} cells: ${JSON.stringify(reason)} for ${steps.map(({ notation }) => notation).join(' ')}`;
