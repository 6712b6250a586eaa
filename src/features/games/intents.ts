import { allowsSecondTry } from '../../game/config.js';
import type { Rules } from '../../game/features.js';
import { clearNews } from '../../game/panels.js';
import { isDealOnTable, isPagesDeal, needsToPlayAgain } from '../../game/rules.js';
import type { Snapshot } from '../../game/state.js';
import { type State, withEffects, type World } from '../../game/transition.js';
import type { Library, SavedGame } from '../../storage/library.js';

/** A puzzle goes with all its tries. Resolves with whether the device has erased them all. */
async function erase(library: Library, saved: SavedGame): Promise<boolean> {
  if (saved.winIn) await library.load(saved.dealKey);
  const doomed = saved.winIn ? library.gamesOf(saved.dealKey) : [saved];
  return (await Promise.all(doomed.map((game) => library.erase(game)))).every(Boolean);
}

export const intents = {
  deleteGame: (state: State, _: World, { saved }: { saved: SavedGame }): State =>
    withEffects(clearNews(state), async ({ storage, apply }) => {
      const key = (await erase(storage.library, saved)) ? 'gameDeleted' : 'notErased';
      apply((later) => ({ ...later, panelNews: { key } }));
    }),
};

/** Whether deleting this game has its deal dealt afresh, now or on the next visit. */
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
