import { defineElements } from './elements/define.js';
import type { FreecellGame } from './elements/freecell-game.js';
import type { FreecellSolver } from './elements/freecell-solver.js';

export { FreecellGame } from './elements/freecell-game.js';
export { FreecellSolver } from './elements/freecell-solver.js';
export type { FreecellGameEventMap, FreecellSolverEventMap } from './elements/event-types.js';
export type { Theme } from './elements/shared/outer-element.js';
export type {
  DealDetail,
  GameState,
  GameStats,
  GameStatus,
  InvalidInputDetail,
  MoveDetail,
  SolveDetail,
  SolverStatus,
  StepDetail,
  UndoDetail,
  WinDetail,
} from './api/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreecellGame;
    'freecell-solver': FreecellSolver;
  }
}

defineElements();
