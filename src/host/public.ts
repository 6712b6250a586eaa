// All that the elements' entries export. Importing it defines the elements.
import { FreecellGame } from './elements/freecell-game.js';
import { FreecellSolver } from './elements/freecell-solver.js';
import { elements } from '../table/contents.js';
import { defineElements } from '../ui/features.js';

export { FreecellGame } from './elements/freecell-game.js';
export { FreecellSolver } from './elements/freecell-solver.js';
export type { FreecellGameEventMap, FreecellSolverEventMap, SyncDetail } from './elements/event-types.js';
export type { PhraseKey } from '../engine/message.js';
export type { Phrase, Phrases } from '../i18n/phrase.js';
export type { Theme } from '../engine/deck/themes.js';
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

// If the page has the game already, perhaps of another release, that one keeps all the tags.
// The two public elements come last, since defining one upgrades those on the page at once.
if (!customElements.get('freecell-game'))
  defineElements({ ...elements, 'freecell-solver': FreecellSolver, 'freecell-game': FreecellGame });
