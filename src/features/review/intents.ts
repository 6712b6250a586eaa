import { isFinished, movedAt } from '../../engine/game.js';
import type { Step } from '../../engine/rules/step.js';
import { freshGame } from '../../game/chooser.js';
import { restored, tellDamaged } from '../../game/dealing.js';
import type { Rules } from '../../game/features.js';
import { replaceGame } from '../../game/replace-game.js';
import { needsToPlayAgain } from '../../game/rules.js';
import { studyGame } from '../../game/studies.js';
import { emit } from '../../game/table.js';
import { type State, withEffects, type World } from '../../game/transition.js';
import type { SavedGame } from '../../storage/library.js';
import { gameLeft, gamesLeft, settleGamesLeft } from '../../game/leaving.js';

export const intents = {
  review(state: State, world: World): State {
    const game = state.result ?? state.game;
    return game ? studyGame(state, world, game, 'review') : state;
  },

  reviewSaved(state: State, world: World, { saved }: { saved: SavedGame }): State {
    const game = restored(state, saved);
    return game ? studyGame(state, world, game, 'review') : tellDamaged(state);
  },

  /** The review's view shows the better moves itself. This intent exists so that the gate is asked first. */
  showBetter: (state: State, _: World, { show }: { show: () => void }): State => withEffects(state, show),

  /** A new game of the deal being studied, with these moves played. Being shown the way there counts as a hint. */
  playFrom(state: State, world: World, { steps }: { steps: readonly Step[] }): State {
    const { study, now, today } = state;
    if (!study) return state;
    const studied = study.game.id === state.game?.id ? state.game : study.game;
    const fresh = freshGame(studied, today, world, studied);
    // The winning move is the player's to make.
    const moveCount = steps.length - Number(isFinished({ ...fresh, steps, moveCount: steps.length }));
    const helped = { ...fresh, steps, moveCount, hints: fresh.hints || 1 };
    if (!moveCount) return replaceGame(state, world, helped, 'restart');
    const moment = { replicaId: world.newId.slice(0, 6), stamp: world.stamp, now, today };
    const game = movedAt({ ...helped, headStart: true, elapsedMs: studied.elapsedMs }, moment);
    // The game is begun as it is dealt, so the games that were left for it are settled at once, as by a first move.
    const left = gamesLeft(world).concat(gameLeft(state, game) ?? []);
    const begun = settleGamesLeft(replaceGame(state, world, game, 'restart'), world, left, game);
    return emit(begun, { type: 'start', game });
  },
};

export const rules: Rules = {
  showBetter: { needs: ['hint'] },
  // Playing from a move is a hint, a rewind and a restart in one, so it needs the permissions of each.
  playFrom: {
    needs: (snapshot) => [
      'hint',
      'undo',
      ...(snapshot.study ? needsToPlayAgain(snapshot, snapshot.study.game) : []),
    ],
    possible: ({ study }) => study,
  },
};

declare module '../../game/intent.js' {
  interface Intents {
    review: typeof intents;
  }
}
