import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { readAttributeChoice } from '../../engine/rules/text/choice.js';
import { DEFAULT_CONFIG } from '../../game/config.js';
import { enData } from '../../i18n/en/data.js';
import { enRules } from '../../i18n/en/rules.js';
import { enScreen } from '../../i18n/en/screen.js';
import { addEnglish, addPhrases, ENGLISH } from '../../i18n/languages.js';
import type { Phrases } from '../../i18n/phrase.js';
import { isSame } from '../../storage/fields.js';
import { readStorageKey } from '../../storage/storage-key.js';
import { directionOf, watchLanguage, wordsFor } from '../../table/frame/language.js';
import { themeStyles } from '../../table/frame/themes.css.js';
import { dotted, sentences } from '../../ui/formats.js';
import { readConfig } from '../api/config.js';
import type { PropertyName } from '../attributes.js';
import {
  declareAttributes,
  DeclaredElement,
  given,
  hostTheme,
  onRequest,
  themeNamed,
} from '../elements/declared-element.js';
import type { ListenerMethod } from '../elements/event-types.js';
import type { TeaserProperties } from '../elements/property-types.js';
import { dateOf, detailOf, titleOf } from './day.js';
import { phrases } from './phrases.js';
import { teaserStyles } from './teaser.css.js';
import { DailyWatcher, type TeaserState } from './watcher.js';
import { webAddress } from './web-address.js';

export interface FreecellTeaserEventMap extends HTMLElementEventMap {
  statechange: CustomEvent<null>;
}

const STATUSES: readonly TeaserState['status'][] = ['new', 'begun', 'won'];

// The names of rules and levels, and what is said of a bad attribute.
addEnglish({ ...enRules, ...enData, ...enScreen, ...phrases });

export interface FreecellTeaser extends TeaserProperties {}

/**
 * A small link to today's game or puzzle, with its cards and the reader's streak. It stores nothing.
 *
 * @tag freecell-teaser
 *
 * @fires {CustomEvent<null>} statechange - When `state` has changed.
 */
export class FreecellTeaser extends DeclaredElement {
  static {
    this[declareAttributes]('teaser');
  }

  static override styles = [teaserStyles, themeStyles];

  /** The same as `FreecellGame.addPhrases`, for a page that has no game. */
  static addPhrases(lang: string, phrases: Phrases): void {
    addPhrases(lang, phrases);
  }

  /** @ignore */
  declare addEventListener: ListenerMethod<FreecellTeaser, FreecellTeaserEventMap, AddEventListenerOptions>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<FreecellTeaser, FreecellTeaserEventMap, EventListenerOptions>;

  #watcher?: DailyWatcher;
  #watching?: AbortController;
  #needsWatcher = true;
  #state: TeaserState | null = null;

  /** The day, how far the reader is with it, and their streak. Null until storage has answered. */
  get state(): TeaserState | null {
    return this.#state;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#needsWatcher = true;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching?.abort();
  }

  /** @internal */
  protected override [onRequest](property: PropertyName): void {
    if (property !== 'href' && property !== 'theme') this.#needsWatcher = true;
    // What is known of one reader must not be shown to the next.
    if (property === 'storageKey') this.#state = null;
    if (property === 'href' && this.href && !webAddress(this.href, this.baseURI)) {
      this.#complain(`href must be an http or https address, not "${this.href}".`);
    }
  }

  /** @internal */
  protected override willUpdate(): void {
    if (!this.#needsWatcher || !this.isConnected) return;
    this.#needsWatcher = false;
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const page = { address: () => this.ownerDocument.URL, base: () => this.baseURI };
    const { config, faults } = readConfig(this[given], {}, DEFAULT_CONFIG, page);
    const choice = readAttributeChoice(this[given]);
    const problems = [
      ...faults.flatMap((fault) => fault.problems),
      ...('key' in choice ? [{ ...choice }] : []),
    ];
    if (problems.length) this.#complain(sentences(ENGLISH, problems));
    const subject = { config, isPuzzle: this.puzzle, storageKey: readStorageKey(this.storageKey) };
    this.#watcher = new DailyWatcher(subject, signal, () => this.#show());
    watchLanguage(this, () => this.requestUpdate(), signal);
  }

  /** @internal */
  protected override render(): TemplateResult | typeof nothing {
    if (!this.#watcher) return nothing;
    const words = wordsFor(this);
    const { daily, cards, glance, state } = this.#watcher;
    const { status = 'new', streak = 0 } = state ?? {};
    const theme = this[hostTheme] ?? themeNamed(glance?.settings.theme ?? '');
    return html`<div class="frame" data-theme=${theme} lang=${words.lang} dir=${directionOf(words.lang)}>
      <a href=${(this.href && webAddress(this.href, this.baseURI)) ?? nothing}>
        <div class="picture ${daily.isPuzzle ? 'puzzle' : ''}" aria-hidden="true">
          ${unsafeHTML(cards?.svg)}
        </div>
        <div class="words">
          <div class="title">${titleOf(words, daily)}</div>
          <div class="day">${dotted([dateOf(words, daily, 'short'), detailOf(words, daily)])}</div>
          <div class="action ${status}">
            ${words.say('teaserActions').split('|')[STATUSES.indexOf(status)]}
          </div>
          ${streak ? html`<div class="streak">${words.say('teaserStreak', { count: streak })}</div>` : nothing}
        </div>
      </a>
    </div>`;
  }

  #show(): void {
    this.requestUpdate();
    const state = this.#watcher?.state;
    if (!state || isSame(state, this.#state)) return;
    this.#state = Object.freeze(state);
    // After drawing, so that a listener finds the teaser showing what `state` says.
    void this.updateComplete.then(() =>
      this.dispatchEvent(new CustomEvent('statechange', { detail: null, bubbles: true })),
    );
  }

  /** A teaser has no `invalid-input`, and its reader can do nothing about a host's mistake. */
  #complain(message: string): void {
    console.error(`<freecell-teaser>: ${message}`);
  }
}
