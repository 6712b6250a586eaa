import { type Game, isStarted, isUnderWay } from '../engine/game.js';
import type { Kind, Library } from '../storage/library.js';
import { NO_STORAGE, readStorageKey, UNNAMED } from '../storage/storage-key.js';
import type { Dispatch } from './intent.js';
import type { Ports } from './ports.js';
import type { Snapshot } from './state.js';

/**
 * Set during a save. The page's elements share a library, which notifies them all synchronously, so this tells them
 * that the save came from this page.
 */
let libraryBeingSavedTo: Library | undefined;

/** Holds one element's storage key, and keeps the element joined to that key's library. */
export class StorageBinding {
  /** In memory until the element first joins the page, since its key may be yet to arrive. */
  library: Library;
  readonly #ports: Ports;
  readonly #send: Dispatch;
  readonly #current: () => Snapshot;
  #key = UNNAMED;
  #kind: Kind = 'game';
  #hasJoined = false;
  /** Set while the element is on the page. */
  #unsubscribe?: () => void;
  /** A game being moved from the unnamed key. It stays there until a named key has stored it. */
  #moving?: { readonly from: Library; readonly game: Game };
  #lastSave = Promise.resolve(true);

  constructor(ports: Ports, send: Dispatch, current: () => Snapshot) {
    this.#ports = ports;
    this.#send = send;
    this.#current = current;
    this.library = ports.openLibrary(NO_STORAGE);
  }

  /** Takes effect at once, so that withdrawn consent stops the very next write. */
  setKey(given: unknown): void {
    const before = this.#key;
    this.#key = readStorageKey(given);
    if (this.#hasJoined) this.#changeKey(before);
  }

  connect(): void {
    if (this.#unsubscribe) return;
    if (!this.#hasJoined) this.#changeKey(NO_STORAGE);
    this.#hasJoined = true;
    this.#follow();
    this.#send({ type: 'connect', storageKey: this.#key });
  }

  disconnect(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#send({ type: 'connect' });
  }

  /** Changes between the games and the puzzles of the key in use. */
  useKind(kind: Kind): void {
    if (kind === this.#kind) return;
    this.#send('saveClock');
    this.#use(this.library.ofKind((this.#kind = kind)));
    this.#send({ type: 'clear', kind });
  }

  save(game: Game): Promise<boolean> {
    libraryBeingSavedTo = this.library;
    try {
      return (this.#lastSave = this.library.save(game));
    } finally {
      libraryBeingSavedTo = undefined;
    }
  }

  /** Switches storage keys. docs/storage.md says which games come along from the old key. */
  #changeKey(from: string): void {
    const to = this.#key;
    if (to === from) return;
    if (to !== NO_STORAGE) this.#send('saveClock');
    const { game } = this.#current();
    const before = this.library;
    const library = this.#ports.openLibrary(to, this.#kind);
    const carrying = from === NO_STORAGE && library.takeOver(before);
    const isMoving = from === UNNAMED && game && isUnderWay(game);
    if (isMoving) this.#moving = { from: before, game };
    this.#use(library);

    const storageKey = this.#unsubscribe && to;
    // An untouched deal belongs to no player, so it stays on the table unless it was dealt under an account's key.
    if (carrying || isMoving || (from === UNNAMED && !(game && isStarted(game))))
      this.#send({
        type: 'keepTable',
        storageKey,
        isMoving: !!isMoving,
        hasCarried: !!carrying && before.recent.some(isStarted),
      });
    else this.#send({ type: 'clear', kind: this.#kind, storageKey });

    if (to === NO_STORAGE) return;
    const moved = this.#moving;
    this.#moving = undefined;
    if (moved && to !== UNNAMED)
      void (carrying || this.#lastSave).then((isKept) => isKept && moved.from.erase(moved.game));
  }

  #use(library: Library): void {
    this.library = library;
    if (this.#unsubscribe) this.#follow();
  }

  #follow(): void {
    const { library } = this;
    this.#unsubscribe?.();
    this.#unsubscribe = library.subscribe((dataChanged) =>
      this.#send({ type: 'libraryChanged', dataChanged, isFromThisPage: libraryBeingSavedTo === library }),
    );
  }
}
