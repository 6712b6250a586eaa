import { isCell, isFoundation } from '../../engine/rules/pile.js';
import { isEmpty, type Position } from '../../engine/rules/position.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';

/** A way of wasting moves. Each is also the key of the phrase that names it. */
export type Habit =
  | 'wasteShuffled'
  | 'wasteParked'
  | 'wasteThereAndBack'
  | 'wasteDetour'
  | 'wasteHome'
  | 'wasteCell'
  | 'wasteSpace'
  | 'wasteBuilt';

function habitOfMove(before: Position, { from, to, count }: Step): Habit {
  if (isFoundation(to)) return 'wasteHome';
  if (isCell(to)) return isCell(from) ? 'wasteShuffled' : 'wasteCell';
  if (!isEmpty(before, to)) return 'wasteBuilt';
  return !isCell(from) && before.piles[from].length === count ? 'wasteShuffled' : 'wasteSpace';
}

/** `second` takes the same cards on, and neither of the piles of `first` has changed in between. */
function habitOfPair(first: Step, second: Step, isNextMove: boolean): Habit | undefined {
  // An emptied pile may have served without being touched, as room for a run.
  const madeRoom = isEmpty(first.position, first.from) && !(isNextMove && first.count === 1);
  if (madeRoom || first.autoPlayed.length) return;
  if (second.to !== first.from) return 'wasteDetour';
  return isCell(first.to) ? 'wasteParked' : 'wasteThereAndBack';
}

/** For each move, the habit that its cost belongs to, should it have one. */
export function habitsOf(start: Position, steps: readonly Step[]): Habit[] {
  const habits: Habit[] = [];
  /** By pile, the last move that changed it. */
  const changedAt: number[] = [];
  steps.forEach((step, index) => {
    const before = positionAfter(start, steps, index);
    habits[index] = habitOfMove(before, step);
    const earlier = changedAt[step.from];
    const first: Step | undefined = steps[earlier];
    if (first?.cards[0] === step.cards[0] && changedAt[first.from] === earlier) {
      const habit = habitOfPair(first, step, earlier === index - 1);
      for (const at of [earlier, index]) if (habit && habits[at] !== 'wasteShuffled') habits[at] = habit;
    }
    step.position.piles.forEach((cards, pile) => {
      if (cards !== before.piles[pile]) changedAt[pile] = index;
    });
  });
  return habits;
}
