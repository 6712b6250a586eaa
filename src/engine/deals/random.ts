import { LAST_COMMON_DEAL } from '../rules/deal.js';
import { isStandard } from '../rules/rules.js';
import type { Choice } from '../rules/text/choice.js';

/** Any deal of plain FreeCell will do for a new game. Under other rules too many are lost, or of another level. */
export const needsSearch = ({ rules, level, isWeekly }: Choice): boolean =>
  !isStandard(rules) || !!level || !!isWeekly;

/** `chance` is from 0 up to 1. */
export const randomDeal = (chance: number, last = LAST_COMMON_DEAL): number => 1 + Math.floor(chance * last);
