import { allowsSecondTry } from '../../game/config.js';
import type { Rules } from '../../game/features.js';
import { clearNews } from '../../game/panels.js';
import { isDealOnTable, isPagesDeal, needsToPlayAgain } from '../../game/rules.js';
import type { Snapshot } from '../../game/state.js';
import { type State, withEffects, type World } from '../../game/transition.js';
import type { SavedGame } from '../../storage/library.js';

export const intents = {
  deleteGame: (state: State, _: World, { saved }: { saved: SavedGame }): State =>
    withEffects(clearNews(state), async ({ storage, apply }) => {
      const key = (await storage.library.erase(saved)) ? 'gameDeleted' : 'notErased';
      apply((later) => ({ ...later, panelNews: { key } }));
    }),
};

/** Deleting such a game has its deal dealt afresh, now or on the next visit. */
const isDealtAgain = (snapshot: Snapshot, { dealKey, day }: SavedGame): boolean =>
  isDealOnTable(snapshot, dealKey) || isPagesDeal(snapshot, dealKey) || day === snapshot.today;

export const rules: Rules = {
  deleteGame: {
    needs: (snapshot, { saved }) => (saved.id === snapshot.game?.id ? needsToPlayAgain(snapshot, saved) : []),
    applies: (snapshot, { saved }) => allowsSecondTry(snapshot.config) || !isDealtAgain(snapshot, saved),
  },
};

declare module '../../game/intent.js' {
  interface Intents {
    games: typeof intents;
  }
}
