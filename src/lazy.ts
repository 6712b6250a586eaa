// `freecell-game/lazy`: both elements, with each feature loaded when it is first wanted.
import { FreecellGame } from './host/elements/freecell-game.js';
import { FreecellSolver } from './host/elements/freecell-solver.js';
import { elements } from './table/contents.js';
import { defineElements } from './ui/features.js';

export { FreecellGame } from './host/elements/freecell-game.js';
export { FreecellSolver } from './host/elements/freecell-solver.js';
export type {
  FreecellGameEventMap,
  FreecellSolverEventMap,
  SyncDetail,
} from './host/elements/event-types.js';
export type { PhraseKey } from './engine/message.js';
export type { Phrase, Phrases } from './i18n/phrase.js';
export type { Theme } from './engine/deck/themes.js';
export type {
  ActionDetail,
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
  StartDetail,
  StepDetail,
  UndoDetail,
  Variant,
  WinDetail,
} from './host/api/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreecellGame;
    'freecell-solver': FreecellSolver;
  }
}

// The two public elements come last, since defining one upgrades those on the page at once.
defineElements({ ...elements, 'freecell-solver': FreecellSolver, 'freecell-game': FreecellGame });
