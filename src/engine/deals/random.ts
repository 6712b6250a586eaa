import { LAST_COMMON_DEAL } from '../rules/deal.js';
import { isStandard } from '../rules/rules.js';
import type { Choice } from '../rules/text/choice.js';

/**
 * Whether the solver must pick a new deal. Any deal of plain FreeCell will do; under other rules too many are lost,
 * and a level must be checked.
 */
export const needsSearch = ({ rules, level, isWeekly }: Choice): boolean =>
  !isStandard(rules) || !!level || !!isWeekly;

/** `chance` is from 0 up to 1. */
export const randomDeal = (chance: number, last = LAST_COMMON_DEAL): number => 1 + Math.floor(chance * last);
