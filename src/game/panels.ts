// Intents that open and close what lies over the table, and those of the panels' own buttons.
import { isFinished } from '../engine/game.js';
import type { SavedGame } from '../storage/library.js';
import type { Message } from '../engine/message.js';
import type { Settings } from '../storage/settings.js';
import { answered } from './coach.js';
import { notice } from './notices.js';
import { type Panel, type State, withEffects, type World } from './state.js';
import { tell } from './table.js';

export const showPanel = (state: State, panel?: Panel): State => ({
  ...state,
  panel,
  games: undefined,
  panelNews: undefined,
  file: undefined,
  textToCopy: undefined,
});

/** Closes what lies on top, and calls off a solution that is still being looked for. */
function close(state: State): State {
  const next = answered(state, 'solution');
  if (state.textToCopy !== undefined) return { ...next, textToCopy: undefined };
  // A screen reader may say nothing of where the focus goes when a whole view gives way to the table.
  const announcement: Message[] = [{ key: 'backToGame' }];
  if (state.panel) return showPanel(state.panel === 'learn' ? { ...next, announcement } : next);
  return state.study
    ? { ...next, study: undefined, announcement }
    : { ...next, result: undefined, flight: undefined };
}

/** Code that the player is waiting for could not be fetched. The game goes on without it. */
function notLoaded(state: State): State {
  const won: Message[] = state.result ? [{ key: 'wonIn', count: state.result.moveCount }] : [];
  const closed = { ...showPanel(state), study: undefined, result: undefined, questions: [] };
  return tell(closed, notice([...won, { key: 'notLoaded' }], 'reload'));
}

export const panels = {
  close,

  /** A dialog has closed itself. Another may have opened since. */
  dismiss: (state: State, _: World, { panel }: { panel: Panel | 'copyThis' }): State =>
    panel === (state.textToCopy === undefined ? state.panel : 'copyThis') ? close(state) : state,

  /** The lessons take the table's place. It is drawn anew afterwards, and must not celebrate or offer them again. */
  learn(state: State): State {
    const next = { ...showPanel(state, 'learn'), flight: undefined, pick: undefined };
    if (state.settings.knowsHowToMove) return next;
    return withEffects(next, { type: 'saveSettings', change: { knowsHowToMove: true } });
  },

  /** Shows the win on the table, or else the best win of its daily. */
  result(state: State): State {
    const result = isFinished(state.game!) ? state.game : state.best!.restore();
    return result ? { ...showPanel(state), result, study: undefined } : state;
  },

  share: (state: State, _: World, { text }: { text: string }): State =>
    withEffects(state, { type: 'share', text }),
  copied: (state: State): State => tell(state, notice({ key: 'copied' })),
  offerToCopy: (state: State, _: World, { text }: { text: string }): State => ({
    ...state,
    textToCopy: text,
  }),

  changeSettings: (state: State, _: World, { change }: { change: Partial<Settings> }): State =>
    withEffects(state, { type: 'saveSettings', change }),

  gamesListed: (state: State, _: World, { games }: { games: readonly SavedGame[] }): State => ({
    ...state,
    games,
  }),

  deleteGame: (state: State, _: World, { saved }: { saved: SavedGame }): State =>
    withEffects({ ...state, panelNews: undefined, file: undefined }, { type: 'erase', saved }),
  resetRecords: (state: State): State =>
    withEffects({ ...state, panelNews: undefined, file: undefined }, { type: 'resetRecords' }),

  /** Tells in the open panel what came of one of its buttons. */
  report: (state: State, _: World, { news }: { news?: Message }): State => ({ ...state, panelNews: news }),

  notLoaded,
  /** It was the solver's, and no cards can be dealt without that. */
  dealNotLoaded: (state: State): State => notLoaded({ ...state, pending: undefined }),
  reload: (state: State): State => withEffects(state, { type: 'reload' }),
};
