import { type Day, parseDay } from '../../engine/deals/day.js';
import type { Rules, Variant } from '../../engine/rules/rules.js';
import { type Choice, readHostChoice } from '../../engine/rules/text/choice.js';
import type { Level } from '../../engine/rules/verdict.js';
import { asText, show, words } from './checks.js';

export interface RulesOptions {
  /** `freecell` unless given. */
  variant?: Variant | null;
  /** From 0 to 8, for `freecell` and `bakers`. */
  cells?: number | null;
}

export interface DailyOptions extends RulesOptions {
  /** For standard FreeCell only. `weekly` is the level of that day of the week. */
  level?: Level | 'weekly' | null;
}

/** `readChoice` reads its values as text, by which `[2]` would pass for 2. */
const plain = (value: unknown): unknown => (Object(value) === value ? show(value) : value);

/** The rules and level that a caller's options name. Throws RangeError. */
export function choiceFrom({ variant, cells, level }: DailyOptions): Choice {
  const choice = readHostChoice({ variant: plain(variant), cells: plain(cells), level: plain(level) });
  if ('key' in choice) throw new RangeError(words.tell(choice));
  return choice;
}

/** The rules that a caller's options name. Throws RangeError. */
export const rulesFrom = ({ variant, cells }: RulesOptions): Rules => choiceFrom({ variant, cells }).rules;

/** The day that a caller's date names. Throws RangeError. */
export function dayFrom(date: unknown): Day {
  const day = parseDay(date);
  if (day === undefined) throw new RangeError(words.say('badDate', { text: asText(date) }));
  return day;
}
