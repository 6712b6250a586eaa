import { ContextProvider } from '@lit/context';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { HostedGame } from '../api/host.js';
import type { GameState, GameStats, PanelName } from '../api/types.js';
import type { Snapshot } from '../game/snapshot.js';
import type { Phrases } from '../i18n/en/index.js';
import { addPhrases } from '../i18n/languages.js';
import { browserPorts } from '../platform/ports.js';
import { useFeature } from '../ui/features.js';
import { chime } from '../platform/sound.js';
import type { FreecellGameEventMap, ListenerMethod } from './event-types.js';
import { Controls } from '../table/controls.js';
import { gameScreen } from '../table/screen.js';
import { handleKey } from '../table/keyboard.js';
import { controlsContext, snapshotContext } from '../ui/contexts.js';
import { given, hostTheme, onRequest, OuterElement, textOf, themeNamed } from './outer-element.js';
import { Shell } from '../table/frame/shell.js';

/**
 * A complete game of FreeCell.
 *
 * @tag freecell-game
 * @attr {string} lang - The language; otherwise the nearest ancestor's, otherwise English.
 *
 * @fires {CustomEvent<MoveDetail>} move - Once for each counted move, redo included.
 * @fires {CustomEvent<WinDetail>} win - Once, after the last `move`.
 * @fires {CustomEvent<DealDetail>} deal - Whenever a game is put on the table.
 * @fires {CustomEvent<UndoDetail>} undo - When a move is taken back.
 * @fires {CustomEvent<HintDetail>} hint - When a hint is shown.
 * @fires {CustomEvent<ShareDetail>} share - Before a result is shared. Change `text`, or prevent the default and share it yourself.
 * @fires {CustomEvent<null>} statechange - When `state` or `stats` has changed in more than `elapsedMs`.
 * @fires {CustomEvent<null>} save - When what `exportData()` gives has changed.
 * @fires {CustomEvent<InvalidInputDetail>} invalid-input - When a value is refused. A game under way stays.
 *
 * @slot footer - The host's own links, below the table.
 * @slot result - Shown on the card of a win: a leaderboard, say, or a sign-up.
 *
 * @csspart table - The whole playing surface.
 * @csspart toolbar - The row of main buttons.
 * @csspart button - Every button but the piles.
 * @csspart stats - The scoreboard and the records.
 * @csspart message - Hints, refusals and other notices.
 * @csspart card - Each card.
 * @csspart placeholder - The outline of each pile.
 *
 * @cssprop --freecell-table-background - The table: any `background` value.
 * @cssprop --freecell-text-color - Text and icons on the table.
 * @cssprop --freecell-accent-color - Focus rings, picks, hints and main buttons.
 * @cssprop --freecell-card-background - The cards' paper.
 * @cssprop --freecell-card-red - Hearts and diamonds.
 * @cssprop --freecell-card-black - Clubs and spades.
 * @cssprop --freecell-card-radius - The cards' corners.
 * @cssprop --freecell-move-duration - How long a card glides.
 */
export class FreecellGame extends OuterElement {
  /** Rewords some phrases or adds a language, for both elements. An unknown key is ignored, and a missing one is English. */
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
  readonly #game = new HostedGame(browserPorts, this.#shell);
  readonly #store = this.#game.session.store;
  readonly #requests = this.#game.requests;
  readonly #controls = new Controls(this.#game.session, this.#shell, this);
  readonly #snapshots = new ContextProvider(this, {
    context: snapshotContext,
    initialValue: this.#store.snapshot,
  });
  #storageKey = '';

  constructor() {
    super();
    new ContextProvider(this, { context: controlsContext, initialValue: this.#controls });
    this.#store.subscribe((previous) => this.#show(previous));
  }

  /**
   * Plays today's daily deal. `daily="false"` is off.
   * @attr daily
   */
  get daily(): boolean {
    return !!this[given].daily;
  }

  @property()
  set daily(value: boolean | string | null | undefined) {
    this[given].daily = value === '' || (!!value && String(value).trim().toLowerCase() !== 'false');
    this[onRequest]();
  }

  /**
   * Plays that day's daily deal, given as `YYYY-MM-DD`. Implies `daily`.
   * @attr date
   */
  get date(): string | null {
    return textOf(this[given].date);
  }

  @property()
  set date(value: string | null | undefined) {
    this[given].date = value;
    this[onRequest]();
  }

  /**
   * The level of the daily and of random games: `easy`, `medium`, `hard` or `expert`.
   * @attr level
   */
  get level(): string | null {
    return textOf(this[given].level);
  }

  @property()
  set level(value: string | null | undefined) {
    this[given].level = value;
    this[onRequest]();
  }

  /**
   * An IANA name, or `local`. The daily changes at that zone's midnight; by default, at UTC's.
   * @attr time-zone
   */
  get timeZone(): string | null {
    return textOf(this[given].timeZone);
  }

  @property({ attribute: 'time-zone' })
  set timeZone(value: string | null | undefined) {
    this[given].timeZone = value;
    this[onRequest]();
  }

  /**
   * Your own dailies, as `2027-01-01:617 2027-01-02:1941`. Other days keep ours.
   * @attr schedule
   */
  get schedule(): string | null {
    return textOf(this[given].schedule);
  }

  @property()
  set schedule(value: string | null | undefined) {
    this[given].schedule = value;
    this[onRequest]();
  }

  /**
   * Features that the player does not get: any of `hint review undo restart new archive records settings share clock par`.
   * @attr without
   */
  get without(): string | null {
    return textOf(this[given].without);
  }

  @property()
  set without(value: string | null | undefined) {
    this[given].without = value;
    this[onRequest]();
  }

  /**
   * Keeps this element's records apart from others on the site. `none` touches no storage.
   * @attr storage-key
   */
  get storageKey(): string | null {
    return this.#storageKey || null;
  }

  @property({ attribute: 'storage-key' })
  set storageKey(value: string | null | undefined) {
    this.#requests.setStorageKey((this.#storageKey = String(value ?? '')));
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
    this.#game.session.dealer.restart();
  }

  /** Plays a move in standard notation, such as `3a`. Returns whether it was played. */
  move(notation: string): boolean {
    return this.#store.move(String(notation));
  }

  /** Takes back a move. Returns whether there was one to take back. */
  undo(): boolean {
    return this.#store.undo();
  }

  /** Plays the last undone move again. Returns whether there was one. */
  redo(): boolean {
    return this.#store.redo();
  }

  /** Points out the next move of a win. Resolves with it in notation, or with null if there is none to show. */
  hint(): Promise<string | null> {
    return this.#game.session.coach.hint();
  }

  /** Stops the clock and hides the cards. */
  pause(): void {
    this.#store.setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#store.setPaused(false);
  }

  /** Opens `help`, `new`, `games`, `archive`, `records`, `settings`, `solution`, `review` or `result`. Returns whether it did. */
  openPanel(name: PanelName): boolean {
    return this.#game.openPanel(name);
  }

  /** Closes the panel that is on top. */
  closePanel(): void {
    this.#game.session.closePanel();
  }

  /** Resolves with the player's games, as JSON text. */
  exportData(): Promise<string> {
    return this.#game.exportData();
  }

  /** Merges in text from `exportData`. Rejects with the cause, and changes nothing, if it cannot be read. */
  importData(text: string): Promise<void> {
    return this.#game.importData(text);
  }

  /** @internal */
  protected override [onRequest](): void {
    if (this.board) useFeature('board-text');
    this.#requests.setInputs({ ...this[given] });
  }

  #arrive(signal: AbortSignal): void {
    const page = this.ownerDocument;
    const onVisibility = (event?: Event): void =>
      this.#store.setPresent(!page.hidden && page.visibilityState !== 'hidden' && event?.type !== 'pagehide');
    page.addEventListener('visibilitychange', onVisibility, { signal });
    // The steady clock runs on in the back-forward cache.
    for (const type of ['pagehide', 'pageshow'])
      page.defaultView?.addEventListener(type, onVisibility, { signal });
    onVisibility();
    this.#requests.setConnected(true);
  }

  #depart(): void {
    this.#game.session.stop();
    this.#requests.setConnected(false);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { snapshot } = this.#store;
    const scene = {
      words: this.#shell.words,
      snapshot,
      controls: this.#controls,
      hasHostTheme: !!this[hostTheme],
    };
    const theme = this[hostTheme] ?? themeNamed(snapshot.settings.theme);
    return this.#shell.frame(gameScreen(scene), theme, snapshot.announcement, (event) =>
      this.#onKeyDown(event),
    );
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#snapshots.setValue(this.#store.snapshot, true);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!handleKey(event, this.#controls, this.renderRoot.querySelector('freecell-table')!)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #show(previous: Snapshot): void {
    const { snapshot } = this.#store;
    const { flight, settings, result } = snapshot;
    this.requestUpdate();
    if (settings.sound && flight && flight !== previous.flight) {
      void chime(result ? [0, 4, 7, 12, 16] : [-5, ...flight.slice(0, 4).map((_, turn) => 7 + turn * 2)]);
    }
  }
}
