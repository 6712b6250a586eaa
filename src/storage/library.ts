import type { Day } from '../deals/day.js';
import { type Game, isFinished, isRecorded, isStarted } from '../game/game.js';
import type { Message } from '../game/message.js';
import type { Ports } from '../game/ports.js';
import type { Library, Records, SavedGame } from '../game/library.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import type { Rules } from '../rules/rules.js';
import { checkMoves, isExported, readData, writeData } from './data-text.js';
import { type Folder, folderOf, type Folders, gather, isSameFolder, resetOf, stampOf } from './folder.js';
import { Mirror } from './mirror.js';
import type { Shelf } from './shelf.js';
import { listGame, type StoredGame, storeGame } from './stored-game.js';
import { recordsOf, type Tally, tallyOf } from './tally.js';

type Erasable = Parameters<Library['erase']>[0];

const erasureOf = ({ id, version, playedStamp }: Erasable): Folder =>
  folderOf(id, { erased: { version, reset: false, stamp: playedStamp } });

const exportedPart = (folder?: Folder): Folder | undefined => {
  const games = folder?.games.filter(isExported);
  return folder && (games!.length || folder.erased || folder.totals)
    ? { ...folder, games: games! }
    : undefined;
};

/** Whether any of `after` would be exported otherwise than it is from `before`. */
const differs = (before: Folders, after: Folders): boolean =>
  [...after].some(
    ([id, folder]) =>
      folder !== before.get(id) && !isSameFolder(exportedPart(folder), exportedPart(before.get(id))),
  );

/** A player's games on a shelf. One serves all the elements of a page that share a storage key. */
export class ShelvedLibrary implements Library {
  recent: readonly SavedGame[] = [];
  settings: Settings = DEFAULT_SETTINGS;

  readonly #shelf: Shelf;
  readonly #clock: Ports['clock'];
  readonly #mirror: Mirror;
  readonly #listeners = new Set<(dataChanged: boolean) => void>();
  readonly #listed = new WeakMap<StoredGame, SavedGame>();
  /** Reads that have been asked for and not begun, by deal, so that many who ask at once share one. */
  readonly #reads = new Map<string | undefined, Promise<void>>();
  #folders: Folders = new Map();
  /** Of the older games, once the shelf has been read. */
  #edition?: string;
  #tally?: Tally;
  #stopWatching?: () => void;

  constructor(shelf: Shelf, ports: Pick<Ports, 'clock' | 'random'>) {
    this.#shelf = shelf;
    this.#clock = ports.clock;
    this.#mirror = new Mirror(shelf, ports, () => this.#refresh());
  }

  get isFailing(): boolean {
    return this.#mirror.link.isFailing;
  }

  load(slot?: string): Promise<void> {
    if (!this.#reads.has(slot)) {
      this.#reads.set(
        slot,
        Promise.resolve().then(() => (this.#reads.delete(slot), this.#mirror.read(slot))),
      );
    }
    return this.#reads.get(slot)!;
  }

  gamesOf(slot: string): SavedGame[] {
    const older = this.#mirror
      .olderOf(slot)
      .map((folder) => gather([folder], [this.#folders.get(folder.id) ?? folder]).get(folder.id)!);
    const others = this.recent.filter(
      (game) => game.slot === slot && !older.some(({ id }) => id === game.id),
    );
    return [...others, ...this.#list(older)].sort(newestFirst);
  }

  async list(): Promise<SavedGame[]> {
    return this.#list((await this.#mirror.readAll()).values()).filter(isStarted);
  }

  records(rules: Rules, today: Day): Records {
    this.#tally ??= tallyOf(this.#folders.values(), this.#mirror.summary.tally);
    const isYesterdayBegun = this.recent.some(({ day, onDay }) => onDay && day === today - 1);
    return recordsOf(this.#tally, rules, today, isYesterdayBegun);
  }

  nextStamp(): number {
    const latest = [...this.#folders.values()].reduce(
      (stamp, folder) => Math.max(stamp, stampOf(folder)),
      this.#mirror.summary.horizon,
    );
    return Math.max(latest + 1, this.#clock.now(), 1);
  }

  save(game: Game): Promise<boolean> {
    // A win that leaves no record only takes its unfinished game away.
    const isSpent = isFinished(game) && !isRecorded(game);
    return this.#write(
      isSpent ? erasureOf(game) : folderOf(game.id, { games: [storeGame(game)] }),
      game.dealtStamp,
    );
  }

  changeSettings(change: Partial<Settings>): void {
    void this.#mirror.write([], change);
    this.#refresh();
  }

  erase(game: Erasable): Promise<boolean> {
    return this.#write(erasureOf(game), game.playedStamp);
  }

  async resetRecords(): Promise<boolean> {
    const reset = (folders: Folders): Folder[] =>
      [...folders.values()].flatMap((folder) => resetOf(folder) ?? []);
    return this.#merge(reset(await this.#mirror.readAll()));
  }

  async exportData(): Promise<string> {
    await this.load();
    return writeData(await this.#mirror.readAll());
  }

  async importData(text: string): Promise<Message | undefined> {
    const folders = readData(text);
    if (!Array.isArray(folders)) return folders;
    await this.load();
    const known = await this.#mirror.readAll();
    const problem = await checkMoves(
      folders,
      known,
      () => new Promise((resolve) => this.#clock.after(0, resolve)),
    );
    if (problem) return problem;
    const merged = gather(known.values(), folders);
    const news = [...merged.values()].filter((folder) => !isSameFolder(folder, known.get(folder.id)));
    if (news.length && !(await this.#merge(news))) return { key: 'dataNotKept' };
  }

  subscribe(listener: (dataChanged: boolean) => void): () => void {
    if (!this.#listeners.size) this.#watchShelf();
    this.#listeners.add(listener);
    return () => {
      if (this.#listeners.delete(listener) && !this.#listeners.size) this.#stopWatching!();
    };
  }

  /** Apart from `subscribe`, where the callback would keep the first listener, and so its element, alive. */
  #watchShelf(): void {
    this.#stopWatching = this.#shelf.watch(() => void this.load());
  }

  #write(folder: Folder, stamp: number): Promise<boolean> {
    const mayBeOlder = stamp <= this.#mirror.summary.horizon && !this.#folders.has(folder.id);
    const writing = this.#mirror.write([folder]);
    this.#refresh();
    // The summary counts it too, until a read has tidied the shelf.
    return mayBeOlder ? writing.then(async (isKept) => (await this.load(), isKept)) : writing;
  }

  /** If the device will not have them, they hold for this visit, and are offered again with each later write. */
  async #merge(folders: Folder[]): Promise<boolean> {
    const isKept = await this.#mirror.rewrite(folders);
    if (!isKept) void this.#mirror.write(folders);
    this.#refresh();
    return isKept;
  }

  #list(folders: Iterable<Folder>): SavedGame[] {
    const listed = [...folders]
      .flatMap(({ games }) => games)
      .map((stored) => {
        if (!this.#listed.has(stored))
          this.#listed.set(
            stored,
            listGame(stored, () => this.#mirror.setAside(stored)),
          );
        return this.#listed.get(stored)!;
      });
    return listed.sort(newestFirst);
  }

  #refresh(): void {
    const before = this.#folders;
    this.#folders = this.#mirror.recent;
    this.#tally = undefined;
    this.recent = this.#list(this.#folders.values());
    this.settings = { ...DEFAULT_SETTINGS, ...this.#mirror.settings };
    const edition = this.#edition;
    const { hasRead, summary } = this.#mirror;
    if (hasRead) this.#edition = summary.edition;
    // What the first read finds was there all along.
    const isFirstRead = hasRead && edition === undefined;
    const dataChanged = !isFirstRead && (edition !== this.#edition || differs(before, this.#folders));
    for (const listener of [...this.#listeners]) listener(dataChanged);
  }
}

const newestFirst = (a: SavedGame, b: SavedGame): number =>
  b.playedStamp - a.playedStamp || b.dealtStamp - a.dealtStamp;
