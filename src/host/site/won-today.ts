import { clock } from '../../engine/clock.js';
import { dailyKey } from '../../engine/game.js';
import { DEFAULT_CONFIG, todayAt } from '../../game/config.js';
import { glanceAt } from '../../storage/glance.js';
import { openIndexedDb } from '../../storage/indexed-db.js';
import type { Kind } from '../../storage/library.js';
import { UNNAMED } from '../../storage/storage-key.js';
import { libraryPorts } from '../library-ports.js';

const store = openIndexedDb(UNNAMED, false);

/** Whether the player has won the site's daily game, or its daily puzzle. */
export async function isWonToday(kind: Kind): Promise<boolean> {
  const today = todayAt(DEFAULT_CONFIG, clock.now());
  const { games } = await glanceAt(store, libraryPorts, {
    kind,
    dealKey: dailyKey(today, DEFAULT_CONFIG.choice),
    today,
  });
  return games.some(({ won }) => won);
}
