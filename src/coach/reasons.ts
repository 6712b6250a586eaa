import { isCascade, isCell, isFoundation } from '../rules/pile.js';
import { isEmpty, isWon, type Position, runLimit, topCard } from '../rules/position.js';
import { canGoHome, playSafeCards } from '../rules/safe-cards.js';
import type { Step } from '../rules/step.js';
import type { Message } from '../game/message.js';

/** One kind of reason for the first of `steps`, if it holds. A count of moves includes that first one. */
type Reason = (position: Position, steps: readonly Step[]) => Message | false | undefined;

/** About as far ahead as a player can follow on the table. */
export const HORIZON = 4;

/** The steps for which the first one's cascade only shrinks, as far as the horizon. */
function digging(steps: readonly Step[]): readonly Step[] {
  const [{ from }] = steps;
  const end = steps.findIndex(({ to }, index) => to === from || index === HORIZON);
  return isCascade(from) ? steps.slice(0, end < 0 ? undefined : end) : [];
}

const uncoversCardDue: Reason = (position, steps) => {
  const [{ from, count }] = steps;
  const due = position.piles[from]
    .slice(0, -count)
    .reverse()
    .filter((card) => canGoHome(position, card));
  for (const card of due) {
    const moves = digging(steps).findIndex(
      (step) => topCard(step.position, from) === card || step.autoPlayed.includes(card),
    );
    if (moves >= 0) return { key: 'whyUncovers', card, count: moves + 1 };
  }
};

const emptiesCascade: Reason = (_, steps) => {
  const count = digging(steps).findIndex(({ position }) => isEmpty(position, steps[0].from)) + 1;
  return count > 0 && { key: 'whyEmpties', count };
};

const sendsCardsHome: Reason = (position, [{ autoPlayed }]) => {
  // Aces that lie open in the deal go home after any first move.
  const anyway = playSafeCards(position).autoPlayed;
  const card = autoPlayed.find((card) => !anyway.includes(card));
  return card !== undefined && { key: 'whySendsHome', card };
};

const makesRoomForRun: Reason = (position, steps) => {
  const run = steps
    .slice(1, HORIZON)
    .find(
      ({ to, count }) =>
        count > runLimit(position, to) && runLimit(steps[0].position, to) > runLimit(position, to),
    );
  return run && { key: 'whyRoom', count: run.count };
};

/** The first later move that uses the card just uncovered, or the one just moved. */
const preparesMove: Reason = (_, steps) => {
  const [{ from, to, cards, position }] = steps;
  const uncovered = topCard(position, from);
  // That it frees a cell says more than a use of the card far ahead.
  const end = isCell(from) ? HORIZON : steps.length;
  for (const [index, step] of steps.slice(1, end).entries()) {
    const [card] = step.cards;
    const onto = topCard(steps[index].position, step.to);
    if (step.to === to && onto === cards.at(-1)) {
      return { key: isFoundation(to) ? 'whySendsHome' : 'whyBuilds', card };
    }
    if (uncovered === undefined) continue;
    if (step.cards.includes(uncovered)) return { key: 'whyFrees', card };
    if (step.to === from && onto === uncovered) return { key: 'whyOpens', card, other: uncovered };
  }
};

/** The most telling comes first. */
const REASONS: Reason[] = [
  (_, [{ position }]) => isWon(position) && { key: 'whyWins' },
  uncoversCardDue,
  sendsCardsHome,
  emptiesCascade,
  makesRoomForRun,
  preparesMove,
  (_, [{ from, to }]) => isCell(from) && !isCell(to) && { key: 'whyFreesCell' },
];

/** Why the first move of a solution is made, in a sentence that is true of that solution. */
export function explainHint(position: Position, steps: readonly Step[]): Message | undefined {
  for (const reason of REASONS) {
    const message = reason(position, steps);
    if (message) return message;
  }
}
