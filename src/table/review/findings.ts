import type { Message } from '../../engine/message.js';
import { type Habit, habitsOf } from './habits.js';
import type { Review } from '../../engine/coach/review.js';
import { costliestStretches, MOST_STRETCHES, type Stretch } from '../../engine/coach/stretches.js';

/** What one habit cost over the whole game. */
export interface Waste {
  readonly habit: Habit;
  cost: number;
  /** For each of its costly moves, how many moves came before. */
  readonly indexes: number[];
}

/** What a review has to tell so far. */
export interface Findings {
  readonly needed: readonly number[];
  readonly costs: readonly number[];
  readonly lead: Message;
  readonly stretches: readonly Stretch[];
  /** Costliest first. Every wasted move is in exactly one. */
  readonly wastes: readonly Waste[];
}

function wastesOf({ start, steps, costs }: Review): Waste[] {
  const wastes = new Map<Habit, Waste>();
  habitsOf(start, steps.slice(0, costs.length)).forEach((habit, index) => {
    if (!(costs[index] > 0 && costs[index] < Infinity)) return;
    const waste = wastes.get(habit) ?? { habit, cost: 0, indexes: [] };
    waste.cost += costs[index];
    waste.indexes.push(index);
    wastes.set(habit, waste);
  });
  return [...wastes.values()].sort((a, b) => b.cost - a.cost);
}

/** `winnable` is the number of moves after which a win was last found, or -1. */
function leadOf({ steps, needed, lostAt }: Review, winnable: number): Message {
  if (winnable < 0) return { key: lostAt ? 'undecided' : 'dealUnwinnable' };
  if (winnable < steps.length) {
    return { key: lostAt < Infinity ? 'reviewLost' : 'reviewUndecided', number: winnable + 1 };
  }
  if (needed[winnable]) return { key: 'reviewUnfinished' };
  const [shortest] = needed;
  return {
    key: shortest < steps.length ? 'reviewWon' : 'reviewShortest',
    count: steps.length,
    number: shortest,
  };
}

export function findingsOf(review: Review): Findings {
  const { needed, costs, lostAt } = review;
  // A win from one position is a win from all before it.
  const winnable = needed.filter(Number.isFinite).length - 1;
  const loss = winnable >= 0 && lostAt < Infinity ? [{ from: winnable, to: lostAt, cost: Infinity }] : [];
  return {
    needed,
    costs,
    lead: leadOf(review, winnable),
    stretches: [...loss, ...costliestStretches(costs)].slice(0, MOST_STRETCHES),
    wastes: wastesOf(review),
  };
}
