import { isStarted, randomId } from '../../engine/game.js';
import { erasing, isReset, resetVersion } from '../erasing.js';
import { type GameRecord, type RecordsById, stampOf } from '../game-record.js';
import type { SavedGame } from '../library.js';
import { type Listing, newestFirst } from '../listing.js';
import { isWin, type StoredGame } from '../stored-game.js';
import { inSlices } from '../time-slices.js';
import { joinAll, joinVersions } from '../version-vector.js';
import type { LibraryPorts, WriteCache } from '../write-cache.js';
import { fitPlan, planCompaction } from './compaction.js';

/** The begun branches of a game. If it was won more than once, the best win stands for them all. */
function begunBranches(record: GameRecord, listing: Listing): SavedGame[] {
  const games = listing.branchesOf(record).filter(isStarted);
  const [best] = games
    .filter(({ won }) => won)
    .sort((a, b) => a.moveCount - b.moveCount || a.elapsedMs - b.elapsedMs);
  if (!best && isReset(record)) return games.map((game) => ({ wasReset: true, ...game }));
  return games.filter((game) => !game.won || game === best);
}

/** What resetting the records does to a record: wins and totals go, and a game under way is no longer counted. */
function resetOf(record: GameRecord): GameRecord[] {
  if (!record.games.some(isStarted) && !record.totals) return [];
  // A puzzle's given-up tries go too, or they would count against the next solving of it.
  const over = record.games.filter((game) => isWin(game) || (game.winIn && game.restarted));
  const version = joinVersions(joinAll(over), resetVersion(record.erased, true));
  return [erasing(record, over, { version, reset: true, stamp: stampOf(record) })];
}

/** The work that goes through every record of one kind, in slices. No first board needs it, so it is fetched late. */
export class AllRecords {
  readonly #cache: WriteCache;
  readonly #ports: LibraryPorts;
  readonly #unplayable = new Set<StoredGame>();
  /** The last compaction that was asked for, until it ends. Compactions run one after another. */
  #lastCompaction?: Promise<boolean>;

  constructor(cache: WriteCache, ports: LibraryPorts) {
    this.#cache = cache;
    this.#ports = ports;
  }

  /** All the records there are; if the device fails, all that this page has seen. */
  async read(): Promise<RecordsById> {
    return ((await this.#cache.read(true)) ?? this.#cache.view).all();
  }

  /** Resolves with whether the device has the records. If not, they hold for this visit, and go with later writes. */
  async merge(records: readonly GameRecord[]): Promise<boolean> {
    return (await this.#compact(records)) || this.#cache.write(records);
  }

  async list(listing: Listing): Promise<SavedGame[]> {
    return (await this.#collect((record) => begunBranches(record, listing))).sort(newestFirst);
  }

  /** The records to merge in to reset the player's figures. */
  resets(): Promise<GameRecord[]> {
    return this.#collect(resetOf);
  }

  compactUnlessBusy(): void {
    if (!this.#lastCompaction) void this.#compact([]);
  }

  /** Takes a game whose moves do not replay out of the records, and keeps a copy. */
  setAside(game: StoredGame): void {
    if (this.#unplayable.has(game)) return;
    this.#unplayable.add(game);
    void this.#compact([]);
  }

  async #collect<T>(itemsOf: (record: GameRecord) => T[]): Promise<T[]> {
    const items: T[] = [];
    const records = await this.read();
    await inSlices(this.#ports.clock)(records.values(), (record) => items.push(...itemsOf(record)));
    return items;
  }

  #compact(incoming: readonly GameRecord[]): Promise<boolean> {
    const run = (): Promise<boolean> => this.#planAndWrite(incoming);
    const compaction = (this.#lastCompaction?.then(run, run) ?? run()).finally(() => {
      if (this.#lastCompaction === compaction) this.#lastCompaction = undefined;
    });
    return (this.#lastCompaction = compaction);
  }

  /** Resolves with whether the store has the outcome. It plans again if another page compacts first. */
  async #planAndWrite(incoming: readonly GameRecord[]): Promise<boolean> {
    const cache = this.#cache;
    const { keys, store, health } = cache;
    for (let isWritten = false; !isWritten;) {
      const view = await cache.read(true);
      if (!view) return false;
      const job = { id: randomId(this.#ports.random), incoming, unplayable: [...this.#unplayable] };
      const plan = await planCompaction(keys, view, job, inSlices(this.#ports.clock));
      const isAnswered = await health.ask('write', async (expectDelay) => {
        await store.update([keys.recent, keys.summary], (found) => {
          expectDelay();
          isWritten = fitPlan(plan, found, keys);
          return isWritten ? plan.writes : new Map();
        });
        if (!isWritten) return;
        cache.allOlder = plan.older;
        for (const game of job.unplayable) this.#unplayable.delete(game);
      });
      if (!isAnswered) return false;
    }
    return !!(await cache.read());
  }
}
