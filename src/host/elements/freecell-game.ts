import { ContextProvider } from '@lit/context';
import type { TemplateResult } from 'lit';
import { HostedGame } from '../api/host.js';
import type { GameState, GameStats, PanelName } from '../api/types.js';
import type { Snapshot } from '../../game/state.js';
import type { Phrases } from '../../i18n/phrase.js';
import { addPhrases } from '../../i18n/languages.js';
import { browserPorts } from '../ports.js';
import { puzzleFeature } from '../../table/puzzle/index.js';
import type { FreecellGameEventMap, ListenerMethod } from './event-types.js';
import type { GameProperties } from './property-types.js';
import { gamePage, watchAddress } from './game-page.js';
import { prepareWhenIdle } from './when-idle.js';
import { gameScreen, tableView } from '../../table/screen.js';
import { CardsFirst } from '../../table/cards-first.js';
import { handleKey } from '../../table/keyboard.js';
import { type Scene, sceneContext } from '../../ui/game-part.js';
import type { PropertyName } from '../attributes.js';
import { declareAttributes, given, hostTheme, onRequest, themeNamed } from './declared-element.js';
import { OuterElement } from './outer-element.js';
import { Shell } from '../../table/frame/shell.js';

export interface FreecellGame extends GameProperties {}

/**
 * A complete game of FreeCell.
 *
 * @tag freecell-game
 *
 * @fires {CustomEvent<StartDetail>} start - Once a game, before its first `move`.
 * @fires {CustomEvent<ActionDetail>} action - Before the player gets a feature. Prevent the default, and call `proceed` to let it happen later.
 * @fires {CustomEvent<MoveDetail>} move - Once for each counted move, redo included.
 * @fires {CustomEvent<WinDetail>} win - Once, after the last `move`.
 * @fires {CustomEvent<DealDetail>} deal - Whenever a game is put on the table.
 * @fires {CustomEvent<UndoDetail>} undo - When a move is taken back.
 * @fires {CustomEvent<HintDetail>} hint - When a hint is shown.
 * @fires {CustomEvent<ShareDetail>} share - Before a result is shared. Change `text`, or prevent the default and share it yourself.
 * @fires {CustomEvent<null>} statechange - When `state` or `stats` has changed in more than `elapsedMs`.
 * @fires {CustomEvent<null>} save - When what `exportData()` gives has changed.
 * @fires {CustomEvent<SyncDetail>} sync - After each sync with `sync-url`. `error` is null, or the cause in a sentence.
 * @fires {CustomEvent<InvalidInputDetail>} invalid-input - When a value is refused. A game under way stays.
 *
 * @slot header - Above the table: a logo, say, or a title.
 * @slot footer - The host's own links, below the table.
 * @slot result - Shown on the card of a win: a leaderboard, say, or a sign-up.
 *
 * @csspart table - The whole playing surface.
 * @csspart toolbar - The row of main buttons.
 * @csspart button - Every button but the piles.
 * @csspart stats - The scoreboard and the records.
 * @csspart message - Hints, refusals and other notices.
 * @csspart dialog - The box of each panel.
 * @csspart card - Each card.
 * @csspart placeholder - The outline of each pile.
 *
 * @cssprop --freecell-card-radius - The cards' corners.
 * @cssprop --freecell-move-duration - How long a card glides.
 */
export class FreecellGame extends OuterElement {
  static {
    this[declareAttributes]('game');
  }

  /** Rewords some phrases or adds a language, for every element on the page. An unknown key is ignored, and a missing one is English. */
  static addPhrases(lang: string, phrases: Phrases): void {
    addPhrases(lang, phrases);
  }

  /** @ignore */
  declare addEventListener: ListenerMethod<FreecellGame, FreecellGameEventMap, AddEventListenerOptions>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<FreecellGame, FreecellGameEventMap, EventListenerOptions>;

  readonly #shell = new Shell(this, {
    arrived: (signal) => this.#arrive(signal),
    departed: () => this.#depart(),
  });
  readonly #game = new HostedGame(browserPorts, gamePage(this, this.#shell));
  readonly #runner = this.#game.runner;
  readonly #requests = this.#game.requests;
  readonly #cardsFirst = new CardsFirst(this);
  readonly #scenes = new ContextProvider(this, { context: sceneContext, initialValue: this.#scene() });

  constructor() {
    super();
    this.#runner.subscribe((previous) => this.#show(previous));
  }

  /** Resolves once the latest request is on the table or refused. */
  get ready(): Promise<void> {
    return this.#requests.ready;
  }

  /** What is on the table. */
  get state(): GameState {
    return this.#game.state;
  }

  /** The records kept on this device, for the rules on the table. */
  get stats(): GameStats {
    return this.#game.stats;
  }

  /** Deals that number afresh, or a random game. */
  newGame(number?: number | string): void {
    this.#requests.newGame(number);
  }

  /** Deals the same cards again, with the count and the clock at zero. */
  restart(): void {
    this.#runner.send('restart');
  }

  /** Plays a move in standard notation, such as `3a`. Returns whether it was played. */
  move(notation: string): boolean {
    return this.#runner.send({ type: 'move', notation: String(notation) });
  }

  /** Takes back a move. Returns whether there was one to take back. */
  undo(): boolean {
    return this.#runner.send('undo');
  }

  /** Plays the last undone move again. Returns whether there was one. */
  redo(): boolean {
    return this.#runner.send('redo');
  }

  /** Points out the next move of a win. Resolves with it in notation, or with null if there is none to show. */
  hint(): Promise<string | null> {
    return this.#game.hint();
  }

  /** Stops the clock and hides the cards. */
  pause(): void {
    this.#runner.send('pause');
  }

  /** Ends a pause. */
  resume(): void {
    this.#runner.send('resume');
  }

  /**
   * Opens `help`, `learn`, `new`, `games`, `archive`, `records`, `settings`, `solution`, `review` or `result`.
   * Returns whether it did.
   */
  openPanel(name: PanelName): boolean {
    return this.#game.openPanel(name);
  }

  /** Closes the panel that is on top. */
  closePanel(): void {
    this.#runner.send('close');
  }

  /** Resolves with the player's games, as JSON text. */
  exportData(): Promise<string> {
    return this.#game.exportData();
  }

  /** Merges in text from `exportData`, and resolves with counts of games. Rejects with the cause, and changes nothing, if it cannot be read. */
  importData(text: string): Promise<{ added: number; erased: number }> {
    return this.#game.importData(text);
  }

  /** @internal */
  protected override [onRequest](property: PropertyName): void {
    if (property === 'storageKey') this.#requests.setStorageKey(this.storageKey ?? '');
    // `sync-url` is checked together with the key.
    if (property !== 'storageKey' || this.syncUrl) this.#requests.setInputs({ ...this[given] });
  }

  #arrive(signal: AbortSignal): void {
    const page = this.ownerDocument;
    const onVisibility = (event?: Event): void => {
      const present = !page.hidden && page.visibilityState !== 'hidden' && event?.type !== 'pagehide';
      this.#runner.send({ type: 'setPresent', present });
    };
    page.addEventListener('visibilitychange', onVisibility, { signal });
    // The steady clock keeps running in the back-forward cache, so leaving the page must stop the game's clock.
    for (const type of ['pagehide', 'pageshow'])
      page.defaultView?.addEventListener(type, onVisibility, { signal });
    page.defaultView?.addEventListener('online', onVisibility, { signal });
    onVisibility();
    if (page.defaultView)
      watchAddress(page.defaultView, (cameFrom) => this.#requests.followLink(cameFrom), signal);
    this.#requests.setConnected(true);
  }

  #depart(): void {
    this.#runner.send({ type: 'setPresent', present: false });
    this.#requests.setConnected(false);
  }

  #scene(): Scene {
    const dispatch: Scene['dispatch'] = (intent) => {
      // A switch that the host holds back must spring back, though no state has changed.
      this.requestUpdate();
      this.#cardsFirst.expect(intent);
      return this.#runner.dispatch(intent);
    };
    return { words: this.#shell.words, snapshot: this.#runner.snapshot, dispatch };
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.#cardsFirst.frame?.then(() => super.scheduleUpdate()) ?? super.scheduleUpdate();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#shell.useAliases(puzzleFeature(this.#runner.snapshot)?.aliases);
    this.#scenes.value = this.#scene();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const scene = this.#scenes.value;
    const { settings, announcement, game, dealing } = scene.snapshot;
    const hasReadSettings = game || dealing.stage === 'searching' || dealing.stage === 'settled';
    const theme = this[hostTheme] ?? (hasReadSettings ? themeNamed(settings.theme) : undefined);
    return this.#shell.frame(gameScreen(scene), theme, announcement, (event) => this.#onKeyDown(event));
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!handleKey(event, this.#scene(), this.renderRoot.querySelector('freecell-table'))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #show(previous: Snapshot): void {
    const { snapshot } = this.#runner;
    this.requestUpdate();
    this.#cardsFirst.show(tableView(snapshot));
    if (snapshot.game && !previous.game) prepareWhenIdle(this.#shell.words);
  }
}
