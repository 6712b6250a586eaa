// What a teaser, or the studio's pictures, need to know of one day's daily before its cards are chosen.
import type { Day } from '../../engine/deals/day.js';
import { choiceOn } from '../../engine/deals/weekly.js';
import { puzzleOfDay, winInOf } from '../../engine/puzzles/numbers.js';
import type { Choice } from '../../engine/rules/text/choice.js';
import type { HostConfig } from '../../game/config.js';
import { type GameWords, nameOf } from '../../ui/formats.js';

export interface Daily {
  readonly day: Day;
  readonly isPuzzle: boolean;
  readonly choice: Choice;
  /** The deal that the host's schedule names for the day. */
  readonly listed?: number;
}

export const dailyOn = (day: Day, isPuzzle: boolean, { choice, schedule }: HostConfig): Daily => ({
  day,
  isPuzzle,
  choice: choiceOn(day, choice),
  listed: isPuzzle ? undefined : schedule.get(day),
});

export const titleOf = (words: GameWords, { isPuzzle }: Daily): string =>
  words.say(isPuzzle ? 'teaserPuzzle' : 'teaserGame');

export const dateOf = (words: GameWords, { day }: Daily, length: 'short' | 'long'): string =>
  words.date(day, { weekday: length, day: 'numeric', month: length });

/** A puzzle's goal, or whatever sets a deal apart from plain FreeCell, which may be nothing. */
export const detailOf = (words: GameWords, { day, isPuzzle, choice }: Daily): string =>
  isPuzzle
    ? words.say('teaserGoal', { number: winInOf(puzzleOfDay(day)) })
    : nameOf(words, choice.rules, choice.level);
