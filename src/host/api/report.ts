// The game as hosts see it: plain, fresh copies in the public text formats.
import type { GameEvent } from '../../game/events.js';
import { dateOf, type Game, isStarted, notationOf, playedSteps, positionOf } from '../../engine/game.js';
import { stepsWithinLimit } from '../../engine/loops.js';
import type { Message } from '../../engine/message.js';
import { loadedParts } from '../../game/features.js';
import { isPossible } from '../../game/gate.js';
import { type Snapshot, statusOf } from '../../game/state.js';
import type { Stats } from '../../storage/library.js';
import { formatCard } from '../../engine/rules/card.js';
import { formatPile } from '../../engine/rules/pile.js';
import { formatBoard } from '../../engine/rules/text/board-writer.js';
import type { GameState, GameStats, MoveDetail, WinDetail } from './types.js';

export function reportState(snapshot: Snapshot, elapsedMs: number): GameState {
  const { game } = snapshot;
  const state: GameState = {
    status: statusOf(snapshot),
    dealNumber: game?.dealNumber ?? null,
    date: game ? dateOf(game) : null,
    variant: game?.start.rules.variant ?? null,
    cells: game?.start.rules.cells ?? null,
    level: game?.level ?? null,
    startBoard: game ? formatBoard(game.start) : null,
    board: game ? formatBoard(positionOf(game)) : null,
    moves: game ? notationOf(playedSteps(game)) : [],
    moveCount: game?.moveCount ?? 0,
    elapsedMs,
    hints: game?.hints ?? 0,
    undos: game?.undos ?? 0,
    canUndo: isPossible(snapshot, 'undo'),
    canRedo: isPossible(snapshot, 'redo'),
    par: game?.par ?? null,
    winIn: game?.winIn ?? null,
    challenge: null,
  };
  return Object.assign(state, ...[...loadedParts].map((part) => part.report?.(snapshot)));
}

export function reportStats(records: Stats): GameStats {
  const { played, won, bestTimeMs, fewestMoves, dailyStreak, winStreak } = records;
  return { played, won, bestTimeMs, fewestMoves, dailyStreak, winStreak };
}

function reportMove({ steps, moveCount, dealNumber }: Game): MoveDetail {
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

function reportWin(game: Game): WinDetail {
  const { dealNumber, level, start, moveCount, elapsedMs, hints, undos, par, winIn } = game;
  const { variant, cells } = start.rules;
  const moves = notationOf(stepsWithinLimit(game));
  const startBoard = formatBoard(start);
  return {
    dealNumber,
    date: dateOf(game),
    variant,
    cells,
    level,
    startBoard,
    moves,
    moveCount,
    elapsedMs,
    hints,
    undos,
    par,
    winIn,
  };
}

/** The `detail` of the DOM event for one of the core's. `say` puts messages into the page's language. */
export function reportEvent(event: GameEvent, say: (messages: readonly Message[]) => string): object | null {
  if (event.type === 'save') return null;
  if (event.type === 'invalid-input') {
    const { attribute, value, problems } = event.input;
    return { attribute, value, message: say(problems) };
  }
  const { game } = event;
  switch (event.type) {
    case 'start':
      return { dealNumber: game.dealNumber, date: dateOf(game) };
    case 'move':
      return reportMove(game);
    case 'win':
      return reportWin(game);
    case 'undo':
      return { notation: game.steps[game.moveCount].notation, moveCount: game.moveCount };
    case 'hint':
      return { notation: event.step.notation, hints: game.hints };
    case 'deal':
      return {
        dealNumber: game.dealNumber,
        date: dateOf(game),
        resumed: isStarted(game),
        reason: event.reason,
      };
  }
}
