import type { Dealer } from '../deals/dealer.js';
import { type Game, isFinished, isRecorded, isStarted, slotOf } from '../game.js';
import type { Message } from '../message.js';
import type { Store } from '../store.js';
import type { Library } from '../library.js';

/** Keeps the store joined to the library of its storage key, and the table true to what is erased there. */
export class Keeper {
  readonly #store: Store;
  readonly #dealer: Dealer;
  /** Not set until the first connection. */
  #key?: string;
  #unsubscribe?: () => void;
  /** The game on the table as another key still holds it, until the present one has it safe. */
  #leftBehind?: { library: Library; game: Game };
  /** The id of the game on the table, once the library has been seen to hold it. */
  #heldId?: string;

  constructor(store: Store, dealer: Dealer) {
    this.#store = store;
    this.#dealer = dealer;
    store.subscribe(({ panel }) => panel !== store.snapshot.panel && void this.#listGames());
  }

  /** Starts using, or changes to, the library of this key. The game on the table comes along. */
  connect(key: string): void {
    const store = this.#store;
    const isChange = key !== (this.#key ?? 'none');
    if (this.#unsubscribe && !isChange) return;
    store.events.batch(() => {
      this.disconnect();
      if (isChange) this.#changeTo(key);
      this.#key = key;
      this.#unsubscribe = store.library.subscribe((dataChanged) => this.#follow(dataChanged));
      if (store.snapshot.game && !isChange) void store.library.load();
    });
  }

  disconnect(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** Resolves with what went wrong, if anything did. An untouched deal gives way to a game of it that came in. */
  async importData(text: unknown): Promise<Message | undefined> {
    const { library } = this.#store;
    const outcome =
      typeof text === 'string' ? await library.importData(text) : ({ key: 'dataNotText' } as const);
    const problem = 'key' in outcome ? outcome : undefined;
    const { game } = this.#store.snapshot;
    if (problem || !game) return problem;
    await library.load(slotOf(game));
    if (library === this.#store.library) this.#dealer.catchUp();
  }

  #changeTo(key: string): void {
    const store = this.#store;
    const { library: before } = store;
    const isFirst = this.#key === undefined;
    const wasKept = !isFirst && this.#key !== 'none';
    // Withdrawn consent allows no last write.
    if (key !== 'none') store.saveClock();
    const { game } = store.snapshot;
    const library = store.ports.openLibrary(key);
    const comesAlong =
      game &&
      isStarted(game) &&
      (wasKept ? !isFinished(game) : before.recent.some(({ id }) => id === game.id));
    if (wasKept) this.#leftBehind = comesAlong ? { library: before, game } : undefined;
    this.#heldId = undefined;
    store.useLibrary(library, game && isFinished(game) && !comesAlong ? game : undefined);

    // What was played while waiting for consent is the player's too.
    const unkept = wasKept ? [] : before.recent.filter((saved) => isStarted(saved) && saved.id !== game?.id);
    const saves = unkept.map((saved) => library.save(saved.restore()!));
    if (comesAlong) saves.push(store.adoptGame());
    if (game && (comesAlong || unkept.length)) store.emit({ type: 'save' });
    // A game that is there before the first connection came from `newGame`, which starts afresh.
    if (isFirst && game) void library.load(slotOf(game));
    else if (key !== 'none' && game) void this.#settle(library, saves, game, !!comesAlong, wasKept);
  }

  async #settle(
    library: Library,
    saves: Promise<boolean>[],
    game: Game,
    cameAlong: boolean,
    wasKept: boolean,
  ): Promise<void> {
    const store = this.#store;
    const leftBehind = this.#leftBehind;
    this.#leftBehind = undefined;
    const [, ...kept] = await Promise.all([library.load(slotOf(game)), ...saves]);
    // A game counts under one key only.
    if (leftBehind && leftBehind.library !== library && kept.every(Boolean))
      void leftBehind.library.erase(leftBehind.game);
    if (library !== store.library || store.snapshot.game!.id !== game.id || store.snapshot.dealing) return;
    // Where consent comes after the deal, a returning player expects their game back.
    if (!isFinished(game)) this.#dealer.recover(!wasKept);
    else if (!cameAlong && !this.#holds(game)) this.#dealer.redeal();
  }

  #holds(game: Game): boolean {
    return this.#store.library.gamesOf(slotOf(game)).some(({ id }) => id === game.id);
  }

  #follow(dataChanged: boolean): void {
    const store = this.#store;
    store.followLibrary(dataChanged);
    if (dataChanged) void this.#listGames();
    const { game, dealing } = store.snapshot;
    if (!game || dealing || !isStarted(game) || (isFinished(game) && !isRecorded(game))) return;
    if (this.#holds(game)) this.#heldId = game.id;
    else if (dataChanged) void this.#dropIfErased(game);
  }

  /** It may only have been moved among the older games. */
  async #dropIfErased(game: Game): Promise<void> {
    const { library } = this.#store;
    await library.load(slotOf(game));
    const { snapshot } = this.#store;
    const isSame =
      library === this.#store.library && snapshot.game!.version === game.version && !snapshot.dealing;
    const isWinKeptNowhere = isFinished(snapshot.game!) && !isRecorded(snapshot.game!);
    if (isSame && this.#heldId === game.id && !isWinKeptNowhere && !this.#holds(game)) this.#dealer.redeal();
  }

  async #listGames(): Promise<void> {
    const store = this.#store;
    const { panel } = store.snapshot;
    if (panel !== 'games' && panel !== 'archive') return;
    const games = await store.library.list();
    if (store.snapshot.panel === panel) store.showGames(games);
  }
}
