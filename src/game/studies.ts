// What the features that show a game's moves have in common.
import { type Game, helped, playedSteps } from '../engine/game.js';
import { showStudy } from './panels.js';
import type { ActionName } from './state.js';
import { amend, saveOther } from './table.js';
import type { State, World } from './transition.js';

/** Notes that the player has been helped with the game on the table. */
export const countHelp = (state: State, world: World): State =>
  state.game ? amend({ ...state, takesLateSave: false }, world, helped(state.game)) : state;

/** Shows a game's moves beside better ones, which counts as help with its deal. */
export function studyGame(state: State, world: World, game: Game, kind: ActionName): State {
  const counted =
    game.id === state.game?.id ? countHelp(state, world) : saveOther(state, { ...game, ...helped(game) });
  return showStudy(counted, { kind, game, start: game.start, steps: playedSteps(game) });
}
