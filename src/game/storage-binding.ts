import type { Game } from '../engine/game.js';
import type { Kind, Library } from '../storage/library.js';
import type { Ports } from './ports.js';
import type { Intent } from './intent.js';

/** The page's elements share a library, which tells them all of a save within the call that makes it. */
let libraryBeingSavedTo: Library | undefined;

/** Keeps one element joined to the library of its storage key. */
export class StorageBinding {
  library: Library;
  readonly #ports: Ports;
  readonly #send: (intent: Intent) => unknown;
  #key = 'none';
  #kind: Kind = 'game';
  #unsubscribe?: () => void;
  /** The last library that kept anything, and the game of which it still has a copy. */
  #old?: { readonly library: Library; game?: Game };
  #lastSave = Promise.resolve(true);

  constructor(ports: Ports, send: (intent: Intent) => unknown) {
    this.#ports = ports;
    this.#send = send;
    this.library = ports.openLibrary('none');
  }

  /** Starts using, or changes to, the library of this key. */
  connect(storageKey: string): void {
    const isChange = storageKey !== this.#key;
    if (this.#unsubscribe && !isChange) return;
    const before = this.library;
    const wasKept = this.#key !== 'none';
    // Withdrawn consent allows no last write.
    if (isChange && storageKey !== 'none') this.#send({ type: 'saveClock' });
    this.#follow(isChange ? this.#ports.openLibrary((this.#key = storageKey), this.#kind) : before);
    if (!isChange) return void this.#send({ type: 'connect', storageKey });
    if (wasKept) this.#old = { library: before };
    this.#send({ type: 'moveToKey', storageKey, unsaved: wasKept ? undefined : before.recent });
    if (storageKey !== 'none') void this.#eraseOldCopy();
  }

  /** Changes between the games and the puzzles of the key in use. */
  useKind(kind: Kind): void {
    if (kind === this.#kind) return;
    this.#send({ type: 'saveClock' });
    this.library = this.library.ofKind((this.#kind = kind));
    if (this.#unsubscribe) this.#follow(this.library);
    this.#send({ type: 'changeKind', kind });
  }

  disconnect(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#send({ type: 'connect' });
  }

  save(game: Game): Promise<boolean> {
    libraryBeingSavedTo = this.library;
    try {
      return (this.#lastSave = this.library.save(game));
    } finally {
      libraryBeingSavedTo = undefined;
    }
  }

  /** Notes which game has come along from the last key. */
  leaveOldKey(game?: Game): void {
    if (this.#old) this.#old.game = game;
  }

  #follow(library: Library): void {
    this.#unsubscribe?.();
    this.library = library;
    this.#unsubscribe = library.subscribe((dataChanged) =>
      this.#send({ type: 'libraryChanged', dataChanged, isFromThisPage: libraryBeingSavedTo === library }),
    );
  }

  /** A game counts under one key only, but the old one keeps it until the new one has it safe. */
  async #eraseOldCopy(): Promise<void> {
    const old = this.#old;
    this.#old = undefined;
    if (old?.game && old.library !== this.library && (await this.#lastSave))
      await old.library.erase(old.game);
  }
}
