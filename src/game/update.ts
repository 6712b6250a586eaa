import { dealing } from './dealing.js';
import { actionNamed, loadedParts, type Part } from './features.js';
import type { Intent } from './intent.js';
import { page } from './page.js';
import { leaveTable, panels, showPanel } from './panels.js';
import { play } from './play.js';
import { storage } from './storage.js';
import type { Transition } from './transition.js';

const CORE: Part = { intents: { ...play, ...dealing, ...panels, ...page, ...storage } };

/** What an intent does. If its feature has yet to load, the intent waits in the state, and a job sends it again. */
export const transitionFor =
  (intent: Intent): Transition =>
  (state, world) => {
    const { type } = intent;
    const action = actionNamed(type);
    if (action?.opens === 'dialog') return showPanel(state, action.name);
    if (action?.opens === 'screen') return leaveTable(showPanel(state, action.name));
    const handler = [CORE, ...loadedParts].find(({ intents }) => intents?.[type])?.intents?.[type];
    if (handler) return handler(state, world, intent as never);
    if (action && !action.feature.module.value) return { ...state, deferred: intent };
    throw new Error(`There is no intent "${type}".`);
  };
