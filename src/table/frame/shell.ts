import { ContextProvider } from '@lit/context';
import { html, type ReactiveController, type TemplateResult } from 'lit';
import { EventQueue } from '../../game/events.js';
import { type Aliases, type GameWords, sentences } from '../../ui/formats.js';
import type { BadInput, Message } from '../../engine/message.js';
import { en } from '../../i18n/en/index.js';
import { addEnglish, ENGLISH } from '../../i18n/languages.js';
import { announced } from '../../ui/announcement.js';
import { wordsContext } from '../../ui/contexts.js';
import { FocusKeeper, type ShadowHost } from '../../ui/focus.js';
import { directionOf, watchLanguage, wordsFor } from './language.js';
import { withdrawAnnouncementForDialogs } from './old-announcement.js';
import { keepOwnInput } from './own-input.js';
import { guardSecondTaps } from './second-tap.js';
import { adoptStyles } from './style-sheets.js';
import { watchFeatures } from '../../ui/features.js';

addEnglish(en);

interface Life {
  /** The element is on a page, until the signal aborts. */
  arrived(signal: AbortSignal): void;
  departed(): void;
}

/** Inline module scripts run after parsing ends but before DOMContentLoaded, so `readyState` is not enough. */
function isStillLoading({ readyState, defaultView }: Document): boolean {
  const [timing] = (defaultView?.performance.getEntriesByType('navigation') ??
    []) as PerformanceNavigationTiming[];
  return (
    readyState === 'loading' || (readyState === 'interactive' && timing?.domContentLoadedEventStart === 0)
  );
}

/**
 * A public element's dealings with its page: events, language, focus and the frame. It is a separate class so that
 * none of it becomes the element's API.
 */
export class Shell implements ReactiveController {
  readonly events = new EventQueue();
  readonly #host: ShadowHost;
  readonly #life: Life;
  readonly #words: ContextProvider<typeof wordsContext>;
  #language: GameWords = ENGLISH;
  #aliases?: Aliases;
  #onPage?: AbortController;

  constructor(host: ShadowHost, life: Life) {
    this.#host = host;
    this.#life = life;
    this.#words = new ContextProvider(host, { context: wordsContext, initialValue: ENGLISH });
    host.addController(this);
    new FocusKeeper(host);
  }

  get words(): GameWords {
    return this.#words.value;
  }

  /** Has everything inside the element say some phrases in place of others. */
  useAliases(aliases?: Aliases): void {
    if (aliases === this.#aliases) return;
    this.#aliases = aliases;
    this.#provideWords();
  }

  hostConnected(): void {
    // The element may have moved in the DOM, into another language or even another document.
    this.#onPage?.abort();
    const { signal } = (this.#onPage = new AbortController());
    const page = this.#host.ownerDocument;
    const adopt = (): void => adoptStyles(this.#host.renderRoot);
    adopt();
    watchFeatures('install', adopt, signal);
    watchFeatures('arrive', () => this.#host.requestUpdate(), signal);
    // A feature may have arrived while the element was off the page.
    this.#host.requestUpdate();
    guardSecondTaps(this.#host.renderRoot, signal);
    keepOwnInput(this.#host.renderRoot, signal);
    withdrawAnnouncementForDialogs(this.#host.renderRoot, signal);
    this.#readLanguage();
    watchLanguage(this.#host, () => this.#readLanguage(), signal);
    page.addEventListener('visibilitychange', () => this.#startWaitingAnimations(), { signal });
    if (isStillLoading(page)) {
      // The page's own scripts have yet to add their listeners.
      this.events.hold();
      const release = (): void => this.events.release();
      page.addEventListener('DOMContentLoaded', release, { once: true });
      // `window.stop()` ends loading without that event.
      page.addEventListener('readystatechange', () => isStillLoading(page) || release(), { signal });
    }
    this.#life.arrived(signal);
  }

  hostDisconnected(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#onPage?.abort();
      this.#life.departed();
    });
  }

  /** Fires a DOM event at once. Returns false if a listener cancelled it. */
  readonly fire = (type: string, detail: object | null, cancelable = false): boolean =>
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable }));

  readonly emit = (type: string, detail: object): void => this.events.send(() => this.fire(type, detail));

  readonly say = (messages: readonly Message[]): string => sentences(this.words, messages);

  readonly refuse = ({ attribute, value, problems }: BadInput): void =>
    this.emit('invalid-input', { attribute, value, message: this.say(problems) });

  /** The sizer gives a size where the host sets none; the stage, a container, fills what results. With no theme yet, the frame is not seen. */
  frame(
    content: unknown,
    theme: string | undefined,
    announcement: readonly Message[],
    onKeyDown?: (event: KeyboardEvent) => void,
  ): TemplateResult {
    const { words } = this;
    return html`<div class="box">
      <slot name="header"></slot>
      <div
        class="frame"
        part="table"
        role="group"
        aria-label="FreeCell"
        tabindex="-1"
        lang=${words.lang}
        dir=${directionOf(words.lang)}
        data-theme=${theme ?? 'auto'}
        ?data-awaiting-theme=${!theme}
        @keydown=${onKeyDown}
      >
        <div class="sizer"><div></div></div>
        <div class="stage">${content}</div>
        <div class="unseen" role="status" aria-live="polite">
          ${announced(announcement, sentences(words, announcement))}
        </div>
      </div>
      <slot name="footer"></slot>
    </div>`;
  }

  /** Chromium may never start an animation whose first frame was lost to a change of tabs. */
  #startWaitingAnimations(): void {
    for (const animation of this.#host.renderRoot.getAnimations()) {
      if (animation.pending && animation.timeline) animation.startTime = animation.timeline.currentTime;
    }
  }

  #readLanguage(): void {
    const words = wordsFor(this.#host);
    if (words === this.#language) return;
    this.#language = words;
    this.#provideWords();
    this.#host.requestUpdate();
  }

  #provideWords(): void {
    this.#words.value = this.#aliases ? this.#language.withAliases(this.#aliases) : this.#language;
  }
}
