import { ContextProvider } from '@lit/context';
import { type CSSResult, html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { EventQueue } from '../../game/event-queue.js';
import { type GameWords, sentences } from '../../game/formats.js';
import type { Message } from '../../game/message.js';
import { type BadInput, isGiven } from '../../game/request.js';
import { parseDealNumber } from '../../rules/deal.js';
import { styles } from '../styles/index.js';
import { wordsContext } from './contexts.js';
import { ENGLISH, watchLanguage, wordsFor } from './language.js';

export type Theme = 'auto' | 'light' | 'dark' | 'classic' | 'contrast';

const THEMES = ['light', 'dark', 'classic', 'contrast'];

/** Inline module scripts run after parsing ends but before DOMContentLoaded, so `readyState` is not enough. */
function isStillLoading({ readyState, defaultView }: Document): boolean {
  const [timing] = (defaultView?.performance.getEntriesByType('navigation') ??
    []) as PerformanceNavigationTiming[];
  return (
    readyState === 'loading' || (readyState === 'interactive' && timing?.domContentLoadedEventStart === 0)
  );
}

/** What the game and the solver share: their common attributes, the frame, the language and life on a page. */
export abstract class OuterElement extends LitElement {
  static override styles: CSSResult[] = styles;
  static override properties: PropertyDeclarations = {
    dealNumber: { attribute: 'deal-number', noAccessor: true },
    board: { noAccessor: true },
    theme: { noAccessor: true },
  };

  /** @internal */
  protected readonly events = new EventQueue();
  /** @internal The host's request, as it was given. */
  protected given: { dealNumber?: unknown; board?: unknown } = {};
  readonly #words = new ContextProvider(this, { context: wordsContext, initialValue: ENGLISH });
  #theme: Theme = 'auto';
  #onPage?: AbortController;
  #focusedBefore?: Element | null;

  /**
   * The deal to show, from 1 to 8,589,934,591. Text is read as people type it; text that is no deal reads back as NaN.
   * @attr deal-number
   */
  get dealNumber(): number | null {
    const value = this.given.dealNumber;
    if (!isGiven(value)) return null;
    return typeof value === 'number' ? value : (parseDealNumber(value) ?? NaN);
  }

  set dealNumber(value: number | string | null | undefined) {
    this.given.dealNumber = value;
    this.requestChanged();
  }

  /**
   * A position as board text. It outranks every other way of choosing the cards.
   * @attr board
   */
  get board(): string | null {
    return isGiven(this.given.board) ? String(this.given.board) : null;
  }

  set board(value: string | null | undefined) {
    this.given.board = value;
    this.requestChanged();
  }

  /**
   * `auto` (follows the system), `light`, `dark`, `classic` or `contrast`. Anything else is `auto`.
   * @attr theme
   */
  get theme(): Theme {
    return this.#theme;
  }

  set theme(value: Theme | (string & {}) | null | undefined) {
    const theme = String(value).trim().toLowerCase();
    this.#theme = THEMES.includes(theme) ? (theme as Theme) : 'auto';
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // Moved in the DOM: the language, or the whole document, may be another.
    this.#onPage?.abort();
    const { signal } = (this.#onPage = new AbortController());
    this.#readLanguage();
    watchLanguage(this, () => this.#readLanguage(), signal);
    if (isStillLoading(this.ownerDocument)) {
      // The page's own scripts have yet to add their listeners.
      this.events.hold();
      const release = (): void => this.events.release();
      this.ownerDocument.addEventListener('DOMContentLoaded', release, { once: true });
      // `window.stop()` ends loading without that event.
      this.ownerDocument.addEventListener(
        'readystatechange',
        () => isStillLoading(this.ownerDocument) || release(),
        { signal },
      );
    }
    this.arrived(signal);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#onPage?.abort();
      this.departed();
    });
  }

  /** @internal A constructed style sheet works only in the document that it was made for. */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    this.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    // Lit's own sheets belong to the document that loaded the script, which this may no longer be in.
    const root = this.attachShadow({ mode: 'open' });
    this.adoptedCallback();
    return root;
  }

  /** @internal */
  protected get words(): GameWords {
    return this.#words.value;
  }

  /** @internal An attribute that chooses the cards was set. */
  protected abstract requestChanged(): void;
  /** @internal The element is on a page, until the signal aborts. */
  protected abstract arrived(signal: AbortSignal): void;
  /** @internal */
  protected abstract departed(): void;

  /** @internal */
  protected emit(type: string, detail: object): void {
    this.events.send(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })));
  }

  /** @internal */
  protected emitRefusal({ attribute, value, problems }: BadInput): void {
    this.emit('invalid-input', { attribute, value, message: sentences(this.words, problems) });
  }

  /** @internal The sizer gives a size where the host sets none; the stage, a container, fills what results. */
  protected frame(
    content: unknown,
    announcement: readonly Message[],
    onKeyDown?: (event: KeyboardEvent) => void,
  ): TemplateResult {
    const { words } = this;
    return html`<div class="box">
      <div
        class="frame"
        part="table"
        role="group"
        aria-label="FreeCell"
        tabindex="-1"
        lang=${words.lang}
        data-theme=${this.#theme}
        @keydown=${onKeyDown}
      >
        <div class="sizer"><div></div></div>
        <div class="stage">${content}</div>
        <div class="unseen" role="status" aria-live="polite">
          ${keyed(announcement, html`<span>${sentences(words, announcement)}</span>`)}
        </div>
      </div>
      <slot name="footer"></slot>
    </div>`;
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#focusedBefore = this.shadowRoot?.activeElement;
  }

  /** @internal Keys work only while focus is inside, so focus must outlive a button that goes away. */
  protected override updated(): void {
    if (this.#focusedBefore?.isConnected === false) this.focusOn('.frame');
    this.#focusedBefore = null;
  }

  /** @internal */
  protected focusOn(selector: string): void {
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  #readLanguage(): void {
    const words = wordsFor(this);
    if (words.lang === this.words.lang) return;
    this.#words.value = words;
    this.requestUpdate();
  }
}
