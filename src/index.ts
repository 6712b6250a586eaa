import { defineElements } from './elements/define.js';
import type { FreecellGame } from './elements/freecell-game.js';
import type { FreecellSolver } from './elements/freecell-solver.js';

export { FreecellGame } from './elements/freecell-game.js';
export { FreecellSolver } from './elements/freecell-solver.js';
export type { FreecellGameEventMap, FreecellSolverEventMap } from './elements/event-types.js';
export type { PhraseKey, Phrases } from './i18n/en/index.js';
export type { Phrase } from './i18n/phrase.js';
export type { Theme } from './elements/outer-element.js';
export type {
  DealDetail,
  DealReason,
  GameState,
  GameStats,
  GameStatus,
  HintDetail,
  InvalidInputDetail,
  Level,
  MoveDetail,
  PanelName,
  ShareDetail,
  SolveDetail,
  SolverStatus,
  StepDetail,
  UndoDetail,
  Variant,
  WinDetail,
} from './api/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreecellGame;
    'freecell-solver': FreecellSolver;
  }
}

defineElements();
