// Intents that change the game on the table.
import { describeMove, describeStep } from '../engine/coach/narration.js';
import { explainRefusal } from '../engine/coach/room.js';
import {
  type Game,
  isDeadEnd,
  isFinished,
  isStarted,
  movedAt,
  movesLeft,
  positionOf,
  withMove,
} from '../engine/game.js';
import { stepsWithinLimit } from '../engine/loops.js';
import type { Message } from '../engine/message.js';
import { type Gesture, interpret } from '../engine/rules/gesture.js';
import { isRefusal, type Move } from '../engine/rules/move.js';
import { MOST_MOVES } from '../engine/rules/step.js';
import { parseMove } from '../engine/rules/text/notation.js';
import { followDate, isDailyEarly } from './dealing.js';
import { gamesLeft, settleGamesLeft, streakLost } from './leaving.js';
import { lossNotice } from './notices.js';
import { saveSettings } from './panels.js';
import { elapsedAt, notice, playable, statusOf } from './state.js';
import { amend, clearTable, emit, save, tell } from './table.js';
import type { State, World } from './transition.js';

/** A game whose moves have just changed, with its time, stamps and version brought up to date. */
function stamped(state: State, world: World, changed: Game): Game {
  const { replicaId, now, today } = state;
  // Help taken with this game in another tab counts here too, and so does help with any try at a puzzle.
  const copies = changed.winIn ? state.tries : world.saved.recent.filter(({ id }) => id === changed.id);
  const hints = Math.max(changed.hints, ...copies.map((copy) => copy.hints));
  const afterSolving = isStarted(changed) ? changed.afterSolving : !!(changed.winIn && state.best);
  const timed = { ...changed, hints, afterSolving, elapsedMs: elapsedAt(state, world.steady) };
  return movedAt(timed, { replicaId, stamp: world.stamp, now, today });
}

const describeMovesLeft = (game: Game): Message[] =>
  game.winIn ? [{ key: 'movesLeft', count: movesLeft(game) }] : [];

/** Announces a move past a puzzle's limit. The notice that says why is already on show. */
const refuseExtraMove = (state: State): State => ({ ...state, announcement: [{ key: 'outOfMoves' }] });

/** `moved` is the game on the table with one more move played. */
function advance(state: State, world: World, moved: Game): State {
  // A first move made now would be in a daily that cannot count.
  if (isDailyEarly(state)) return followDate(state, world);
  const game = stamped(state, world, moved);
  const left = isStarted(moved) ? [] : gamesLeft(world);
  const count = streakLost(state, world, left, game);
  let next = clearTable(save(settleGamesLeft(state, world, left, game), game));
  const step = game.steps[game.moveCount - 1];
  const announcement = describeStep(positionOf({ ...game, moveCount: game.moveCount - 1 }), step);
  if (!isStarted(moved)) {
    next = emit(next, { type: 'start', game });
    if (!state.settings.knowsHowToMove) next = saveSettings(next, { knowsHowToMove: true });
  }
  next = emit(next, { type: 'move', game });
  if (isFinished(game)) {
    announcement.push({ key: 'wonIn', count: game.moveCount });
    next = emit({ ...next, statsBeforeWin: state.stats }, { type: 'win', game });
  } else if (isDeadEnd(game)) {
    announcement.push(...(lossNotice(next)?.messages ?? []));
  } else {
    announcement.push(...describeMovesLeft(game));
  }
  if (count) {
    announcement.push({ key: 'winStreakEnded', count });
    next = { ...next, notice: notice({ key: 'winStreakEnded', count }) };
  }
  return { ...next, announcement, flight: step.autoPlayed };
}

function playMove(state: State, world: World, before: Game, move: Move): State {
  const game = withMove(before, move);
  if (game.moveCount <= MOST_MOVES || stepsWithinLimit(game).length <= MOST_MOVES)
    return advance(state, world, game);
  return tell(state, notice({ key: 'moveLimit', count: MOST_MOVES }, 'undo', 'restart'));
}

export function undo(state: State, world: World): State {
  const before = playable(state);
  if (!before?.moveCount) return state;
  const game = stamped(state, world, { ...before, moveCount: before.moveCount - 1, undos: before.undos + 1 });
  const next = clearTable(save(state, game));
  const undone = describeMove(positionOf(game), game.steps[game.moveCount]);
  return {
    ...emit(next, { type: 'undo', game }),
    announcement: [{ key: 'undone' }, undone, ...describeMovesLeft(game)],
  };
}

const setPaused = (state: State, world: World, paused: boolean): State => ({
  ...clearTable(amend(state, world, { paused })),
  announcement: [{ key: paused ? 'paused' : 'resumed' }],
});

export const play = {
  gesture(state: State, world: World, { gesture }: { gesture: Gesture }): State {
    const game = playable(state);
    if (!game) return state;
    if (!movesLeft(game)) return refuseExtraMove(state);
    const position = positionOf(game);
    const { pick, move, refusal } = interpret(position, state.pick, gesture, state.settings.oneTap);
    if (move) {
      const tookTwoTaps = state.pick && !state.settings.oneTap && ['tap', 'play'].includes(gesture.kind);
      return playMove({ ...state, twoTapMoves: tookTwoTaps ? state.twoTapMoves + 1 : 0 }, world, game, move);
    }
    if (refusal) return { ...tell(state, notice(explainRefusal(position, refusal))), pick };
    if (!pick) return state.pick ? { ...state, pick, announcement: [{ key: 'dropped' }] } : state;
    const card = position.piles[pick.pile].at(-pick.count);
    // An old refusal is dropped, since it would seem to be about this pick.
    const kept = state.hint || state.notice?.offers?.length ? state.notice : undefined;
    return { ...state, pick, notice: kept, announcement: [{ key: 'picked', card, count: pick.count }] };
  },

  move(state: State, world: World, { notation }: { notation: string }): State {
    const game = playable(state);
    if (!game) return state;
    if (!movesLeft(game)) return refuseExtraMove(state);
    const position = positionOf(game);
    const move = parseMove(position, notation);
    return isRefusal(move)
      ? tell(state, notice(explainRefusal(position, move)))
      : playMove(state, world, game, move);
  },

  undo,

  redo(state: State, world: World): State {
    const game = playable(state);
    return game?.steps[game.moveCount]
      ? advance(state, world, { ...game, moveCount: game.moveCount + 1 })
      : state;
  },

  pause: (state: State, world: World): State => (playable(state) ? setPaused(state, world, true) : state),
  resume: (state: State, world: World): State =>
    statusOf(state) === 'paused' ? setPaused(state, world, false) : state,
};

declare module './intent.js' {
  interface Intents {
    play: typeof play;
  }
}
