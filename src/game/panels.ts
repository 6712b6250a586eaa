// Opening and closing what lies over the table.
import type { Message } from '../engine/message.js';
import type { Settings } from '../storage/settings.js';
import { actionNamed } from './features.js';
import { forget } from './field.js';
import { notice, type Study } from './state.js';
import { tell } from './table.js';
import { type State, withEffects, type World } from './transition.js';

/** Clears what the open panel says of the last thing done in it. */
export const clearNews = (state: State): State => ({ ...forget(state, 'news'), panelNews: undefined });

/** Opens a panel, or with no name, closes the open one. */
export const showPanel = (state: State, panel?: string): State => ({
  ...forget(clearNews(state), 'panel'),
  panel,
  deferred: undefined,
});

/** For a view that takes the table's place. The table is drawn anew afterwards, and must not celebrate again. */
export const leaveTable = (state: State): State => ({ ...state, flight: undefined, pick: undefined });

export const showStudy = (state: State, study: Study): State => ({ ...leaveTable(showPanel(state)), study });

export const saveSettings = (state: State, change: Partial<Settings>): State =>
  withEffects(state, ({ storage }) => storage.library.changeSettings(change));

/** Closes what lies on top, and calls off what would have opened. */
function close(state: State): State {
  const questions = state.questions.filter((name) => actionNamed(name)?.opens !== 'study');
  const next = { ...state, questions, deferred: undefined };
  // A screen reader may say nothing of where the focus goes when a whole view gives way to the table.
  const announcement: Message[] = [{ key: 'backToGame' }];
  if (state.panel)
    return showPanel(actionNamed(state.panel)?.opens === 'screen' ? { ...next, announcement } : next);
  return state.study
    ? { ...next, study: undefined, announcement }
    : { ...next, chosenResult: false, flight: undefined };
}

/** Gives up what the player is waiting for, when the work behind it has failed, and says why. The game goes on. */
export function tellFailure(state: State, key: 'notLoaded' | 'wentWrong'): State {
  const won: Message[] = state.result ? [{ key: 'wonIn', count: state.result.moveCount }] : [];
  const closed = { ...showPanel(state), study: undefined, chosenResult: false as const, questions: [] };
  return tell(closed, notice([...won, { key }], 'reload'));
}

export const panels = {
  close,

  /** A dialog has closed itself. Another may have opened since. */
  dismiss: (state: State, _: World, { panel }: { panel: string }): State =>
    panel === state.panel ? close(state) : state,

  changeSettings: (state: State, _: World, { change }: { change: Partial<Settings> }): State =>
    saveSettings(state, change),

  reload: (state: State): State => withEffects(state, ({ page }) => page.reload()),
};

declare module './intent.js' {
  interface Intents {
    panels: typeof panels;
  }
}
