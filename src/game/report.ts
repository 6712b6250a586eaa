// The game as hosts see it: plain, fresh copies in the public text formats.
import { formatBoard } from '../rules/text/board-writer.js';
import { formatCard } from '../rules/card.js';
import { formatPile } from '../rules/pile.js';
import type { Day } from './deals/day.js';
import type { GameState, GameStats, GameStatus, MoveDetail, WinDetail } from './events.js';
import { dateOf, type Game, notationOf, playedSteps, positionOf } from './game.js';
import { currentStreak, type Records } from './records.js';

export function reportState(status: GameStatus, game: Game | undefined, elapsedMs: number): GameState {
  return {
    status,
    dealNumber: game?.dealNumber ?? null,
    date: game ? dateOf(game) : null,
    startBoard: game ? formatBoard(game.start) : null,
    board: game ? formatBoard(positionOf(game)) : null,
    moves: game ? notationOf(playedSteps(game)) : [],
    moveCount: game?.moveCount ?? 0,
    elapsedMs,
  };
}

export function reportStats(records: Records, today: Day): GameStats {
  const { played, won, bestTimeMs, fewestMoves } = records;
  return { played, won, bestTimeMs, fewestMoves, dailyStreak: currentStreak(records, today) };
}

export function reportMove({ steps, moveCount, dealNumber }: Game): MoveDetail {
  const { notation, from, to, cards, autoPlayed } = steps[moveCount - 1];
  return {
    notation,
    from: formatPile(from),
    to: formatPile(to),
    cards: cards.map(formatCard),
    autoPlayed: autoPlayed.map(formatCard),
    moveCount,
    dealNumber,
  };
}

export function reportWin(game: Game): WinDetail {
  const { dealNumber, moveCount, elapsedMs, hints, undos } = game;
  const moves = notationOf(playedSteps(game));
  return {
    dealNumber,
    date: dateOf(game),
    startBoard: formatBoard(game.start),
    moves,
    moveCount,
    elapsedMs,
    hints,
    undos,
  };
}
