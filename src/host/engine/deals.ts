import { chooseDaily } from '../../engine/deals/choose.js';
import { deal as dealPiles, LAST_DEAL, parseDealNumber } from '../../engine/rules/deal.js';
import { findDeal as findNumber } from '../../engine/rules/find-deal.js';
import { asText, checkOptions, words } from './checks.js';
import { choiceFrom, type DailyOptions, dayFrom, rulesFrom, type RulesOptions } from './options.js';
import { type Position, unwrap, wrap } from './position.js';
import { answer } from './solving.js';

/** `numbers.map(deal)` passes an index where the options go. */
const unlessIndex = <Options>(options: Options): Partial<Options> =>
  typeof options === 'number' ? {} : options;

/** The opening position of a deal from 1 to 8,589,934,591. Text such as `#11,982` is read too. */
export function deal(number: number | string): Position;
/** The opening position of a deal under other rules. Throws RangeError. */
export function deal(number: number | string, options?: RulesOptions): Position;
export function deal(number: number | string, options: RulesOptions = {}): Position {
  const parsed = parseDealNumber(number);
  if (!parsed) throw new RangeError(words.say('badDeal', { text: asText(number), last: LAST_DEAL }));
  checkOptions(unlessIndex(options), ['variant', 'cells']);
  return wrap(dealPiles(parsed, rulesFrom(options)));
}

/** The deal number of a UTC day, written `YYYY-MM-DD`, from 2000-01-01 on. Throws RangeError. */
export function dailyDeal(date: string): number;
/** The deal number of a day under other rules, or at a level. Throws RangeError. */
export function dailyDeal(date: string, options?: DailyOptions): number;
export function dailyDeal(date: string, options: DailyOptions = {}): number {
  const day = dayFrom(date);
  checkOptions(unlessIndex(options), ['variant', 'cells', 'level']);
  return answer(chooseDaily(day, choiceFrom(options)));
}

/** The deal number of an opening position, under its own rules, or null. */
export function findDeal(position: Position): number | null {
  return findNumber(unwrap(position));
}
