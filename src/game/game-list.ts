// The list of all the player's games, for the panels that show it.
import { isStarted } from '../engine/game.js';
import type { SavedGame } from '../storage/library.js';
import { RECENT_KEPT } from '../storage/recent.js';
import { Field } from './field.js';
import type { Snapshot } from './state.js';
import type { Jobs } from './transition.js';

/** Every begun game, newest first, once the list has been read. */
export const gameList = new Field<readonly SavedGame[] | undefined>('panel', undefined);

/** The latest games, which are in memory already, to show while a long list is read. */
export const latestGames = new Field<readonly SavedGame[] | undefined>('panel', undefined);

/** The jobs that keep the list current while the named panel is open. */
export const listGamesFor =
  (name: string) =>
  ({ panel, storageKey, counts }: Snapshot): Jobs => [
    panel === name &&
      storageKey !== undefined && {
        key: `list ${storageKey} ${panel} ${counts.dataChanges}`,
        async run({ storage, apply }) {
          const { recent } = storage.library;
          if (recent.length >= RECENT_KEPT)
            apply((state) => latestGames.set(state, recent.filter(isStarted)));
          const games = await storage.library.list();
          apply((state) => gameList.set(state, games));
        },
      },
  ];
