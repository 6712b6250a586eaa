// What is said of a win, on its card and in the text that is shared.
import { formatDay } from '../../deals/day.js';
import { type Game, isRecorded, playedSteps } from '../../game/game.js';
import { has } from '../../game/house.js';
import type { Snapshot } from '../../game/snapshot.js';
import { emptyCascades, emptyCells } from '../../rules/position.js';
import { positionAfter } from '../../rules/step.js';
import { dotted, nameOf, formatDate, formatDuration, type GameWords } from '../../ui/formats.js';

const STRETCHES = 10;
/** Red, yellow and green: emoji, since every app that text is shared to has them. */
const SQUARES = ['\u{1f7e5}', '\u{1f7e8}', '\u{1f7e9}'];

/** For each tenth of a game, the room that there was: 0 for under one and a half empty places, 2 for three or more. */
export function shapeOf(game: Game): number[] {
  const room = playedSteps(game).map((_, index) => {
    const position = positionAfter(game.start, game.steps, index + 1);
    return emptyCells(position).length + emptyCascades(position).length;
  });
  const length = Math.min(STRETCHES, room.length);
  return Array.from({ length }, (_, index) => {
    const stretch = room.slice((index * room.length) / length, ((index + 1) * room.length) / length);
    const mean = stretch.reduce((sum, each) => sum + each) / stretch.length;
    return Math.min(2, Math.floor(mean / 1.5));
  });
}

export function titleOf(words: GameWords, { day, dealNumber, start, level }: Game): string {
  const deal = dealNumber ? words.say('shareDeal', { number: String(dealNumber) }) : 'FreeCell';
  return dotted([
    day === null ? deal : words.say('shareDaily', { date: formatDate(words, day) }),
    nameOf(words, start.rules, level),
  ]);
}

/** A look at the solution, or a review of an earlier try, is among the hints. */
export const helpTaken = (words: GameWords, { hints, undos }: Game): string =>
  dotted([
    hints && words.say('hintCount', { count: hints }),
    undos && words.say('undoCount', { count: undos }),
  ]) || words.say('unaided');

/** The best that can truthfully be said of the win. */
export function honourOf(game: Game, { best, records, house, game: onTable }: Snapshot) {
  if (game.perfect && has(house, 'par')) return 'perfect';
  // The best and the records are those of the game on the table.
  if (game.id === onTable?.id && best && game.moveCount < best.moveCount) return 'newBest';
  if (game.par && game.moveCount < game.par && has(house, 'par')) return 'underPar';
  if (!isRecorded(game) || records.won < 2) return;
  if (game.moveCount === records.fewestMoves) return 'shortestYet';
  if (game.elapsedMs === records.bestTimeMs && has(house, 'clock')) return 'fastestYet';
}

/** A result that gives away no card and no move. */
export function sharedText(
  words: GameWords,
  { house, records, today }: Snapshot,
  game: Game,
  page: string,
): string {
  const { day } = game;
  const par = has(house, 'par') && game.par;
  const moves = words.say('moveCount', { count: game.moveCount });
  const streak = day === today && game.onDay && records.dailyStreak;
  const address = new URL(page);
  if (day !== null && (day !== today || address.searchParams.has('date'))) {
    address.searchParams.set('date', formatDay(day));
  }
  return [
    titleOf(words, game),
    shapeOf(game)
      .map((room) => SQUARES[room])
      .join(''),
    dotted([
      par ? words.say('shareScore', { moves, number: par }) : moves,
      has(house, 'clock') && formatDuration(game.elapsedMs),
      helpTaken(words, game),
    ]),
    par && game.perfect && words.say('perfect'),
    streak && words.say('shareStreak', { count: streak }),
    address.href,
  ]
    .filter(Boolean)
    .join('\n');
}
