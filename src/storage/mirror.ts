import { randomId } from '../game/game.js';
import type { Ports } from '../game/ports.js';
import type { Settings } from '../game/settings.js';
import {
  allFolders,
  AT_START,
  EVERYTHING,
  foldersIn,
  type Front,
  olderPrefix,
  readFront,
  recentKey,
  settingKey,
  tidy,
} from './entries.js';
import { addFolder, type Folder, type Folders, gather } from './folder.js';
import { Link } from './link.js';
import type { Entries, Shelf } from './shelf.js';
import type { StoredGame } from './stored-game.js';

/** A change made on this page, which is held until a read has seen it on the shelf. */
interface Change {
  readonly folder?: Folder;
  readonly setting?: readonly [name: string, value: unknown];
  state: 'owed' | 'sent' | 'written';
}

/** The front of a shelf in memory, with this page's changes on top, which it goes on offering until they are kept. */
export class Mirror {
  readonly link: Link;
  hasRead = false;
  readonly #shelf: Shelf;
  readonly #random: () => number;
  readonly #page: string;
  readonly #onRead: () => void;
  /** By the key that each is written under. */
  readonly #changes = new Map<string, Change>();
  #front: Front = readFront(new Map());
  /** By deal, for the deals that have been asked for since the older games last changed. */
  readonly #older = new Map<string, Folders>();
  readonly #damaged: StoredGame[] = [];

  constructor(shelf: Shelf, { clock, random }: Pick<Ports, 'clock' | 'random'>, onChange: () => void) {
    this.#shelf = shelf;
    this.#random = random;
    this.#page = randomId(random);
    this.#onRead = onChange;
    this.link = new Link(clock, onChange);
  }

  get summary(): Front['summary'] {
    return this.#front.summary;
  }

  get recent(): Folders {
    const folders = new Map(this.#front.recent);
    for (const folder of this.#changedFolders) addFolder(folders, folder);
    return folders;
  }

  get settings(): Partial<Settings> {
    const changed = [...this.#changes.values()].flatMap(({ setting }) => (setting ? [setting] : []));
    return { ...this.#front.settings, ...Object.fromEntries(changed) };
  }

  get #changedFolders(): Folder[] {
    return [...this.#changes.values()].flatMap(({ folder }) => folder ?? []);
  }

  olderOf(slot: string): Folder[] {
    return [...(this.#older.get(slot)?.values() ?? [])];
  }

  /** Resolves with whether the shelf has them. */
  write(folders: readonly Folder[], settings: Partial<Settings> = {}): Promise<boolean> {
    for (const folder of folders) {
      const key = recentKey(folder.id, this.#page);
      // This page's entry is about to be replaced, so the new one must hold all that it did.
      const known = [this.#front.recent.get(folder.id) ?? [], this.#changes.get(key)?.folder ?? []].flat();
      this.#changes.set(key, { folder: gather(known, [folder]).get(folder.id), state: 'owed' });
    }
    for (const setting of Object.entries(settings))
      this.#changes.set(settingKey(setting[0]), { setting, state: 'owed' });
    const owed = [...this.#changes].filter(([, { state }]) => state === 'owed');
    const mark = (state: Change['state']): void => owed.forEach(([, change]) => (change.state = state));
    mark('sent');
    return this.link.ask('write', async () => {
      try {
        await this.#shelf.update([], () => this.#latestOf(new Set(owed.map(([key]) => key))));
        mark('written');
      } catch (error) {
        mark('owed');
        throw error;
      }
    });
  }

  /** Reads the front again, and the older games of a deal. */
  async read(slot?: string): Promise<void> {
    let needsTidying = false;
    const hasAnswered = await this.link.ask('read', async () => {
      const written = this.#changesIn('written');
      const entries = await this.#shelf.read(slot ? [...AT_START, olderPrefix(slot)] : AT_START);
      const front = readFront(entries);
      if (!(needsTidying = front.needsTidying)) this.#take(front, written);
      if (slot) this.#older.set(slot, foldersIn(entries, olderPrefix(slot)));
      if (!needsTidying) this.#onRead();
    });
    if (needsTidying) await this.rewrite([], slot);
    else if (hasAnswered && this.#changesIn('owed').length) await this.write([]);
  }

  /** All the folders there are; if the device fails, all that this page has seen. */
  async readAll(): Promise<Folders> {
    let stored: Folders = new Map();
    await this.link.ask('read', async () => void (stored = allFolders(await this.#shelf.read(EVERYTHING))));
    return gather(stored.values(), this.recent.values());
  }

  /**
   * Tidies the whole shelf in one transaction, merging in `more`. Resolves with whether the shelf has that. If it
   * will not take writes, this page still gets the tidy front, so that old games open on a full disk.
   */
  rewrite(more: readonly Folder[], slot?: string): Promise<boolean> {
    return this.link.ask('write', async (alive) => {
      let after: Entries | undefined;
      const included = [...this.#changes].filter(([, { folder }]) => folder);
      const damaged = [...this.#damaged];
      const own = included.map(([, { folder }]) => folder!);
      const plan = { id: randomId(this.#random), damaged, more: [...own, ...more] };
      let isKept = false;
      try {
        await this.#shelf.update(EVERYTHING, (entries) => {
          alive();
          const writes = tidy(entries, plan);
          after = new Map([...entries, ...writes].filter(([, value]) => value !== undefined));
          return writes;
        });
        isKept = true;
        this.#damaged.splice(0, damaged.length);
      } finally {
        if (after) {
          const slots = [...this.#older.keys(), ...(slot ? [slot] : [])].slice(-10);
          this.#take(readFront(after), isKept ? included : []);
          for (const each of slots) this.#older.set(each, foldersIn(after, olderPrefix(each)));
          this.#onRead();
        }
      }
    });
  }

  setAside(game: StoredGame): void {
    this.#damaged.push(game);
    void this.rewrite([]);
  }

  /** Asked for only as they are written, so that a write that is tried again cannot undo a later one. */
  #latestOf(keys: ReadonlySet<string>): Entries {
    const changes = [...this.#changes].filter(([key]) => keys.has(key));
    return new Map(changes.map(([key, { folder, setting }]) => [key, folder ?? setting![1]]));
  }

  #changesIn(state: Change['state']): [string, Change][] {
    return [...this.#changes].filter(([, change]) => change.state === state);
  }

  #take(front: Front, held: [string, Change][]): void {
    if (front.summary.edition !== this.summary.edition) this.#older.clear();
    this.hasRead = true;
    this.#front = front;
    for (const [key, change] of held) if (this.#changes.get(key) === change) this.#changes.delete(key);
  }
}
