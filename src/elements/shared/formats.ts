import type { PhraseKey } from '../../i18n/en/index.js';
import { DAY_MS, type Day, dayAt, startOf } from '../../game/deals/day.js';
import type { Game } from '../../game/game.js';
import type { Message } from '../../game/message.js';
import type { Words } from '../../i18n/words.js';

export type GameWords = Words<PhraseKey>;

export const sentences = (words: GameWords, messages: readonly Message[]): string =>
  messages.map((message) => words.tell(message)).join(' ');

/** `3:07`, or `1:03:07` from an hour on. */
export function formatDuration(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  const rest = new Date(ms).toISOString().slice(14, 19);
  return hours ? `${hours}:${rest}` : rest.replace(/^0/, '');
}

/** In UTC, so that everyone reads the same date for the same deal. */
export const formatDate = (
  words: GameWords,
  day: Day,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => new Date(startOf(day)).toLocaleDateString(words.lang, { ...options, timeZone: 'UTC' });

/** Fits a phone's scoreboard, where "25 de dez. de 2026" would not. */
export function formatCompactDate(words: GameWords, day: Day): string {
  const date = formatDate(words, day);
  return date.length > 14 ? formatDate(words, day, { dateStyle: 'short' }) : date;
}

export function formatCountdown(words: GameWords, now: number): string {
  const minutes = Math.ceil((startOf(dayAt(now)) + DAY_MS - now) / 60_000);
  return words.say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A result that gives away nothing about the cards. */
export function formatResult(words: GameWords, game: Game, streak: number, address: string): string {
  const { day, dealNumber, par } = game;
  const moves = words.say('moveCount', { count: game.moveCount });
  const deal = dealNumber ? words.say('shareDeal', { number: String(dealNumber) }) : 'FreeCell';
  return [
    day === null ? deal : words.say('shareDaily', { date: formatDate(words, day) }),
    [
      par ? words.say('shareScore', { moves, number: par }) : moves,
      formatDuration(game.elapsedMs),
      words.say('hintCount', { count: game.hints }),
    ].join(' \u00b7 '),
    day !== null && streak && words.say('shareStreak', { count: streak }),
    address,
  ]
    .filter(Boolean)
    .join('\n');
}
