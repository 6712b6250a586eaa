import type { Choice } from '../rules/text/choice.js';
import { LEVELS } from '../rules/verdict.js';
import { type Day, weekdayOf } from './day.js';

/** The choice for one day. A weekly one rises a level every two days, from `easy` on Monday to `expert` on Sunday. */
export const choiceOn = (day: Day, choice: Choice): Choice =>
  choice.isWeekly ? { rules: choice.rules, level: LEVELS[Math.floor(weekdayOf(day) / 2)] } : choice;
