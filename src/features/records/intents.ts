import { allowsSecondTry } from '../../game/config.js';
import type { Rules } from '../../game/features.js';
import { clearNews } from '../../game/panels.js';
import { type State, withEffects } from '../../game/transition.js';

export const intents = {
  resetRecords: (state: State): State =>
    withEffects(clearNews(state), async ({ storage, apply }) => {
      const key = (await storage.library.resetRecords()) ? 'resetDone' : 'notErased';
      apply((later) => ({ ...later, panelNews: { key } }));
    }),
};

export const rules: Rules = { resetRecords: { applies: ({ config }) => allowsSecondTry(config) } };

declare module '../../game/intent.js' {
  interface Intents {
    records: typeof intents;
  }
}
