import type { PhraseKey } from '../engine/message.js';
import { type Day, startOf } from '../engine/deals/day.js';
import type { Message } from '../engine/message.js';
import { type Rules, rulesOf, VARIANTS } from '../engine/rules/rules.js';
import { type Level, LEVELS } from '../engine/rules/verdict.js';
import type { Words } from '../i18n/words.js';

export type GameWords = Words<PhraseKey>;
/** For some phrases, another to say in their place. The first may be of a feature that is left out, so a test checks those. */
export type Aliases = Readonly<Record<string, PhraseKey>>;

export const sentences = (words: GameWords, messages: readonly Message[]): string =>
  messages.map((message) => words.tell(message)).join(' ');

export const dotted = (parts: readonly unknown[]): string => parts.filter(Boolean).join(' \u00b7 ');

/** Whatever sets a game apart from plain FreeCell: its variant, its number of cells and its level. */
export const nameOf = (words: GameWords, { variant, cells }: Rules, level: Level | null = null): string =>
  dotted([
    variant !== 'freecell' && words.say('variants').split('|')[VARIANTS.indexOf(variant)],
    cells !== rulesOf(variant).cells && words.say('cellCount', { count: cells }),
    level && words.say('levels').split('|')[LEVELS.indexOf(level)],
  ]);

/** `3:07`, or `1:03:07` from an hour on. */
export function formatDuration(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  const rest = new Date(ms).toISOString().slice(14, 19);
  return hours ? `${hours}:${rest}` : rest.replace(/^0/, '');
}

/** Fits a phone's scoreboard, where "25 de dez. de 2026" would not. */
export function formatCompactDate(words: GameWords, day: Day): string {
  // The same text without the page's first date formatter, which would hold up the daily's first board.
  if (/^en(-US)?$/i.test(words.lang))
    return new Date(startOf(day)).toUTCString().replace(/^\w+, 0?(\d+) (\w+) (\d+).*/, '$2 $1, $3');
  const date = words.date(day);
  return date.length > 14 ? words.date(day, { dateStyle: 'short' }) : date;
}
