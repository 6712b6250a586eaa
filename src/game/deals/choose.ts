import { deal, LAST_COMMON_DEAL } from '../../rules/deal.js';
import type { Choice } from '../../rules/text/choice.js';
import type { Inquiry } from '../inquiry.js';
import { dailyCandidates } from './candidates.js';
import type { Day } from './day.js';

/** The deal number of a day. Only a proof skips a candidate, so that a better or a slower solver agrees. */
export function* chooseDaily(day: Day, { rules }: Choice): Inquiry<number> {
  for (const candidate of dailyCandidates(day)) {
    const { status } = yield { position: deal(candidate, rules), effort: 'quick' };
    if (status !== 'unsolvable') return candidate;
  }
  throw new Error('Every candidate for the daily deal is unwinnable.');
}

export const randomDeal = (random: () => number): number => 1 + Math.floor(random() * LAST_COMMON_DEAL);

/** The number of a random deal that the solver has won. */
export function* chooseWinnable(random: () => number, { rules }: Choice): Inquiry<number> {
  for (;;) {
    const candidate = randomDeal(random);
    const { status } = yield { position: deal(candidate, rules), effort: 'quick' };
    if (status === 'solved') return candidate;
  }
}
