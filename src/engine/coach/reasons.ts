import type { Card } from '../rules/card.js';
import { checkMove, isRefusal } from '../rules/move.js';
import { isCascade, isCell, isFoundation } from '../rules/pile.js';
import { isEmpty, isWon, type Position, runLength, runLimit, topCard } from '../rules/position.js';
import { canGoHome, playSafeCards } from '../rules/safe-cards.js';
import type { Step } from '../rules/step.js';
import type { Message } from '../message.js';

/** One kind of reason for the first of `steps`, if it holds. A count of moves includes that first one. */
type Reason = (position: Position, steps: readonly Step[]) => Message | false | undefined;

/** About as far ahead as a player can follow on the table. */
const HORIZON = 4;

const isCovered = ({ piles }: Position, card: Card): boolean =>
  piles.some((cards, pile) => isCascade(pile) && cards.slice(0, -1).includes(card));

/** The first steps, up to the horizon, during which no card is put on the cascade that the first move left. */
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
    const moves = digging(steps).findIndex((step) => !isCovered(step.position, card));
    if (moves >= 0) return { key: 'whyUncovers', card, count: moves + 1 };
  }
};

const sendsCardsHome: Reason = (position, [{ autoPlayed }]) => {
  // Aces that lie open in the deal go home after any first move.
  const anyway = playSafeCards(position).autoPlayed;
  const card = autoPlayed.find((card) => !anyway.includes(card));
  return card !== undefined && { key: 'whySendsHome', card };
};

const emptiesCascade: Reason = (_, steps) => {
  const count = digging(steps).findIndex(({ position }) => isEmpty(position, steps[0].from)) + 1;
  return count > 0 && { key: 'whyEmpties', count };
};

/**
 * A run that the solution soon moves was too long for the room, and could move straight after the first step. The
 * room is what a player counts, with every empty cascade: a step that only turns one into a destination makes none.
 */
const makesRoomForRun: Reason = (position, steps) => {
  const room = runLimit(playSafeCards(position).position);
  const after = steps[0].position;
  const run = steps
    .slice(1, HORIZON)
    .find(
      ({ from, to, count, cards }) =>
        count > room &&
        after.piles[from].at(-count) === cards[0] &&
        !isRefusal(checkMove(after, from, to, count)),
    );
  return run && { key: 'whyRoom', count: run.count };
};

/** The first later move that uses the card just uncovered, or the one just moved. */
const preparesMove: Reason = (before, steps) => {
  const [{ from, to, cards, position }] = steps;
  const uncovered = topCard(position, from);
  const couldBeLifted = before.piles[from].slice(-runLength(before, from));
  // For a move out of a cell, "it frees a cell" is a better reason than a use of the card far ahead.
  const end = isCell(from) ? HORIZON : steps.length;
  for (const [index, step] of steps.slice(1, end).entries()) {
    const [card] = step.cards;
    const onto = topCard(steps[index].position, step.to);
    if (step.to === to && onto === cards.at(-1)) {
      if (runLength(position, to) > 1) return { key: 'whyBuilds', card };
      if (isFoundation(to) && !isCovered(position, card)) return { key: 'whySendsHome', card };
    }
    if (uncovered === undefined) continue;
    if (step.to === from && onto === uncovered) return { key: 'whyOpens', card, other: uncovered };
    if (!step.cards.includes(uncovered)) continue;
    const isFreed = !couldBeLifted.includes(card) || isFoundation(step.to) || isCell(step.to);
    return isFreed ? { key: 'whyFrees', card } : { key: 'whyUncovers', card: uncovered, count: 1 };
  }
};

/** No later move uses the card that comes to light, so in a win it goes home by itself from where it lies. */
const uncoversCard: Reason = (_, steps) => {
  const [{ from, position }] = steps;
  const card = topCard(position, from);
  if (card === undefined) return;
  const goesHome = steps.some(({ autoPlayed }) => autoPlayed.includes(card));
  return { key: goesHome ? 'whyUncoversForHome' : 'whyUncovers', card, count: 1 };
};

/** The most telling comes first. Any move empties its pile or uncovers a card, so one of them always holds. */
const REASONS: Reason[] = [
  (_, [{ position }]) => isWon(position) && { key: 'whyWins' },
  uncoversCardDue,
  sendsCardsHome,
  emptiesCascade,
  makesRoomForRun,
  preparesMove,
  (_, [{ from }]) => isCell(from) && { key: 'whyFreesCell' },
  uncoversCard,
];

/** A card from cell to cell, or a whole cascade to an empty one. */
const onlyChangesPlaces = (position: Position, { from, to, count }: Step): boolean =>
  isEmpty(position, to) &&
  count === position.piles[from].length &&
  (isCell(from) ? isCell(to) : isCascade(to));

/**
 * Why the first of `steps` (a solution, or the start of one) is made. Only a move that achieves nothing has no
 * reason.
 */
export function explainHint(position: Position, steps: readonly Step[]): Message | undefined {
  const [first] = steps;
  if (onlyChangesPlaces(position, first)) {
    // Such a move is worth making only to set off the safe cards that a deal or a board begins with.
    const [card] = first.autoPlayed;
    return card === undefined ? undefined : { key: 'whySendsHome', card };
  }
  for (const reason of REASONS) {
    const message = reason(position, steps);
    if (message) return message;
  }
}
