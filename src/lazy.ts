// `freecell-game/lazy`: both elements, with each feature loaded when it is first wanted.

// The five bare imports only set the bundle's order: keeping like text together saves about 1 kB gzipped.
import './table/styles.js';
import './table/frame/themes.css.js';
import './table/deck/face.js';
import './ui/icons.js';
import './i18n/en/index.js';
import { FreecellGame } from './elements/freecell-game.js';
import { FreecellSolver } from './elements/freecell-solver.js';
import { elements } from './table/contents.js';
import { defineElements } from './ui/features.js';

export { FreecellGame } from './elements/freecell-game.js';
export { FreecellSolver } from './elements/freecell-solver.js';
export type { FreecellGameEventMap, FreecellSolverEventMap } from './elements/event-types.js';
export type { PhraseKey, Phrases } from './i18n/en/index.js';
export type { Phrase } from './i18n/phrase.js';
export type { Theme } from './elements/outer-element.js';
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
} from './api/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreecellGame;
    'freecell-solver': FreecellSolver;
  }
}

// The two public elements come last, since defining one upgrades those on the page at once.
defineElements({ ...elements, 'freecell-solver': FreecellSolver, 'freecell-game': FreecellGame });
