import { rankOf } from './card.js';
import { checkMove, impliedCount, isRefusal, type Move, type Refusal, refuseLift } from './move.js';
import { cascadesOf, FOUNDATIONS, isCascade, isCell, type Pile } from './pile.js';
import { emptyCascades, emptyCells, isEmpty, type Position, runLength, leadCard } from './position.js';

/** The top `count` cards of a pile, picked up and waiting for a place. */
export interface PickedCards {
  readonly pile: Pile;
  readonly count: number;
}

/**
 * What the player did. `count` reaches from the card they pointed at to the top of its pile. `press` is Enter or
 * Space, and `play` asks for the card's most useful move.
 */
export type Gesture =
  | ({ readonly kind: 'tap' | 'press' | 'play' | 'home' | 'cell' } & PickedCards)
  | ({ readonly kind: 'drop'; readonly to: Pile } & PickedCards)
  | { readonly kind: 'cancel' };

/** At most one field is set. With none, the pick is simply dropped. */
export interface Outcome {
  pick?: PickedCards;
  move?: Move;
  refusal?: Refusal | { key: 'nowhereToGo'; card: number };
}

function attempt(position: Position, { pile, count }: PickedCards, to: Pile): Outcome {
  const result = checkMove(position, pile, to, count);
  return isRefusal(result) ? { refusal: result } : { move: result };
}

function lift(position: Position, { pile, count }: PickedCards): Outcome {
  const refusal = refuseLift(position, pile, count);
  return refusal ? { refusal } : { pick: { pile, count } };
}

/** Onto a card goes whatever part of the run fits; anywhere else, exactly what was picked. */
function putDown(position: Position, pick: PickedCards, to: Pile): Outcome {
  if (!isCascade(to) || isEmpty(position, to)) return attempt(position, pick, to);
  const fitting = attempt(position, { ...pick, count: impliedCount(position, pick.pile, to) }, to);
  // If no part fits, the reason should name the card that the player picked.
  return fitting.refusal && 'other' in fitting.refusal ? attempt(position, pick, to) : fitting;
}

/** Home, else onto a card, else to an empty place: cascades are kept for kings and runs where possible. */
function sendToObviousPlace(position: Position, pick: PickedCards): Outcome {
  const lifted = lift(position, pick);
  if (lifted.refusal) return lifted;
  const card = leadCard(position, pick.pile, pick.count);
  const cells = isCascade(pick.pile) ? emptyCells(position) : [];
  const isWholeCascade = isCascade(pick.pile) && pick.count === position.piles[pick.pile].length;
  const spaces = isWholeCascade ? [] : emptyCascades(position);
  const outcomes = [
    FOUNDATIONS[0],
    ...cascadesOf(position.rules).filter((pile) => !isEmpty(position, pile)),
    ...(rankOf(card) === 13 ? [...spaces, ...cells] : [...cells, ...spaces]),
  ].map((to) => attempt(position, pick, to));
  return (
    outcomes.find(({ move }) => move) ??
    outcomes.find(({ refusal }) => refusal?.key === 'noRoom') ?? { refusal: { key: 'nowhereToGo', card } }
  );
}

export function interpret(
  position: Position,
  pick: PickedCards | undefined,
  gesture: Gesture,
  oneTap = false,
): Outcome {
  if (gesture.kind === 'cancel') return {};
  const { kind, pile, count } = gesture;
  if (kind === 'drop') return attempt(position, gesture, gesture.to);
  if (kind === 'play') return sendToObviousPlace(position, gesture);
  if (kind === 'home') {
    if (count > 1) return { refusal: { key: 'cardCovered', card: leadCard(position, pile, count) } };
    return attempt(position, gesture, FOUNDATIONS[0]);
  }
  if (kind === 'cell') {
    if (isCell(pile) && !isEmpty(position, pile)) return { pick };
    const [cell] = emptyCells(position);
    if (cell !== undefined) return attempt(position, gesture, cell);
    return { refusal: refuseLift(position, pile, 1) ?? { key: 'noFreeCell' } };
  }

  if (!pick) {
    if (kind === 'press') return lift(position, gesture);
    if (isEmpty(position, pile)) return {};
    return oneTap ? sendToObviousPlace(position, gesture) : lift(position, gesture);
  }
  if (pick.pile !== pile) return putDown(position, pick, pile);
  if (kind === 'tap') return count === pick.count ? {} : lift(position, gesture);
  return pick.count < runLength(position, pile) ? { pick: { pile, count: pick.count + 1 } } : {};
}
