// One sync: read the server's copy, merge it in, and write back whatever the server lacks.
import type { Clock } from '../../engine/clock.js';
import { readData, writeData } from '../../storage/backup/text.js';
import { mergeAll } from '../../storage/game-record.js';
import type { Library } from '../../storage/library.js';
import { type Each, inSlices } from '../../storage/time-slices.js';
import { digestOf } from './digest.js';
import { refusal, type Server, SyncFailure } from './server.js';

const MOST_CONFLICTS = 3;

/** The data that the device and the server last had in common. It is stored with the games, and so lost with them. */
interface Agreement {
  /** The server's address, less its query, where a token may change from one visit to the next. */
  readonly path: string;
  readonly etag: string | null;
  /** Digests of the libraries' fingerprints, which are quick to take, and of the export, which is not. */
  readonly fingerprint: string;
  readonly data: string;
}

export const bothKinds = (library: Library): Library[] => [library.ofKind('game'), library.ofKind('puzzle')];

export class Exchange {
  readonly #library: Library;
  readonly #path: string;
  readonly #each: Each;

  constructor(library: Library, url: string, clock: Clock) {
    this.#library = library;
    this.#path = new URL(url).pathname;
    this.#each = inSlices(clock);
  }

  /** The last agreement, if the device's games are still as they were then. */
  async standingAgreement(): Promise<Agreement | undefined> {
    const fingerprint = await this.#fingerprint();
    const last = this.#lastAgreement();
    if (last?.path !== this.#path) return;
    // Compaction changes the fingerprint and no game.
    const isSame =
      last.fingerprint === fingerprint ||
      last.data === (await this.#digest(await this.#library.exportData()));
    if (isSame) return { ...last, fingerprint };
  }

  /** Throws a SyncFailure. */
  async run(server: Server, standing?: Agreement): Promise<void> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      // Before a write the server's copy is always read whole, in case this device has lost a game to damage.
      const theirs = await server.get(standing?.etag);
      if (standing && (!theirs || standing.data === (await this.#digest(theirs.text ?? ''))))
        return this.#remember({ ...standing, etag: (theirs ?? standing).etag });
      if (!theirs) throw refusal(304);
      standing = undefined;

      const onServer = await this.#asExport(theirs.text);
      if (theirs.text !== undefined) await this.#take(theirs.text);
      const fingerprint = await this.#fingerprint();
      const ours = await this.#library.exportData();
      const kept = ours === onServer ? theirs : await server.put(ours, theirs);
      if (kept)
        return this.#remember({
          path: this.#path,
          etag: kept.etag,
          fingerprint,
          data: await this.#digest(ours),
        });
    }
    throw refusal(412);
  }

  async #take(text: string): Promise<void> {
    const outcome = await this.#library.importData(text);
    // Games that the device cannot keep last for the visit, and then the server is the only safe place for new ones.
    if ('key' in outcome && outcome.key !== 'dataNotKept') throw new SyncFailure(outcome);
  }

  /**
   * The server's text as this release would export it. An earlier release, or the server, may write the same games
   * another way.
   */
  async #asExport(text = '{"format":3,"games":[]}'): Promise<string> {
    const data = await readData(text, this.#each);
    if ('key' in data) throw new SyncFailure(data);
    return writeData({ game: mergeAll(data.game), puzzle: mergeAll(data.puzzle) }, this.#each);
  }

  async #fingerprint(): Promise<string> {
    const libraries = bothKinds(this.#library);
    await Promise.all(libraries.map((library) => library.load()));
    return this.#digest(libraries.map((library) => library.fingerprint()).join());
  }

  #digest(text: string): Promise<string> {
    return digestOf(text, this.#each);
  }

  #lastAgreement(): Agreement | undefined {
    try {
      return JSON.parse(this.#library.settings.lastSync ?? '');
    } catch {
      // No agreement is stored, or it is damaged. Either way the next sync is a full one.
    }
  }

  #remember(agreement: Agreement): void {
    const lastSync = JSON.stringify(agreement);
    // An export from failing storage may have lacked games that the fingerprint stands for.
    const isWhole = bothKinds(this.#library).every(({ isFailing }) => !isFailing);
    if (isWhole && lastSync !== this.#library.settings.lastSync) this.#library.changeSettings({ lastSync });
  }
}
