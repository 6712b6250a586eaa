// What is said of a win, on its card and in the text that is shared.
import { type Game, isRecorded, isUnaided, playedSteps } from '../../engine/game.js';
import { has } from '../../game/config.js';
import type { Snapshot } from '../../game/state.js';
import { emptyCascades, emptyCells } from '../../engine/rules/position.js';
import { positionAfter } from '../../engine/rules/step.js';
import { puzzleFeature } from '../../table/puzzle/index.js';
import type { SharedScore } from '../../table/puzzle/result.js';
import { dotted, nameOf, formatDuration, type GameWords } from '../../ui/formats.js';

const STRETCHES = 10;
/** Red, yellow and green: emoji, since every app that text is shared to has them. */
const SQUARES = ['\u{1f7e5}', '\u{1f7e8}', '\u{1f7e9}'];

/** For each tenth of a game, the room that there was: 0 for under one and a half empty places, 2 for three or more. */
function shapeOf(game: Game): number[] {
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

export function titleOf(words: GameWords, { day, dealNumber, start, level, winIn }: Game): string {
  const deal = dealNumber ? words.say('shareDeal', { number: String(dealNumber) }) : 'FreeCell';
  return dotted([
    day === null ? deal : words.say('shareDaily', { date: words.date(day) }),
    !winIn && nameOf(words, start.rules, level),
  ]);
}

/** A look at the solution, or a review of an earlier try, is among the hints. */
export const helpTaken = (words: GameWords, { hints, undos }: SharedScore['help']): string =>
  dotted([
    hints && words.say('hintCount', { count: hints }),
    undos && words.say('undoCount', { count: undos }),
  ]) || words.say('unaided');

/** The highest honour that the win has earned. It must be unaided, and a best must beat an earlier one. */
export function honourOf(game: Game, { best, statsBeforeWin, config, game: onTable }: Snapshot) {
  if (!isUnaided(game)) return;
  if (game.perfect && has(config, 'par')) return 'perfect';
  // The best and the records are those of the game on the table.
  const isOnTable = game.id === onTable?.id;
  if (isOnTable && best && game.moveCount < best.moveCount) return 'newBest';
  if (game.par && game.moveCount < game.par && has(config, 'par')) return 'underPar';
  if (!isOnTable || !isRecorded(game) || !statsBeforeWin) return;
  const { fewestMoves, bestTimeMs } = statsBeforeWin;
  if (game.moveCount < (fewestMoves ?? 0)) return 'shortestYet';
  // By whole seconds, as the two times are shown.
  const isFaster = Math.floor(game.elapsedMs / 1000) < Math.floor((bestTimeMs ?? 0) / 1000);
  if (isFaster && has(config, 'clock')) return 'fastestYet';
}

function sharedScore(words: GameWords, { config }: Snapshot, game: Game): SharedScore {
  const par = has(config, 'par') && game.par;
  const moves = words.say('moveCount', { count: game.moveCount });
  return {
    picture: shapeOf(game)
      .map((room) => SQUARES[room])
      .join(''),
    score: [
      par ? words.say('shareScore', { moves, number: par }) : moves,
      has(config, 'clock') && formatDuration(game.elapsedMs),
    ],
    help: game,
  };
}

/** A result that gives away no card and no move. */
export function sharedText(words: GameWords, snapshot: Snapshot, game: Game, address?: string): string {
  const { config, stats, today } = snapshot;
  const { day } = game;
  const { picture, score, help } = (puzzleFeature(snapshot)?.sharedScore ?? sharedScore)(
    words,
    snapshot,
    game,
  );
  const streak = day === today && game.onDay && !stats.streakAtStake && stats.dailyStreak;
  return [
    titleOf(words, game),
    picture,
    dotted([...score, helpTaken(words, help)]),
    has(config, 'par') && game.perfect && words.say('perfect'),
    streak && words.say('shareStreak', { count: streak }),
    address,
  ]
    .filter(Boolean)
    .join('\n');
}
