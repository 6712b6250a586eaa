import { html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { rosette, type Source } from './rosette.js';

/** As long as the animations in celebration.css.ts. */
const LENGTH_MS = 2800;
const LONGEST_WAIT_MS = 2000;

/**
 * The moment of a win, laid over the table: the deck streams from the foundations into a rosette, turns and bursts.
 * It hides itself and raises `done` when it is over, at any tap or key, or at once where cards do not glide.
 */
export class Celebration extends LitElement {
  /** How many move durations to wait for the last cards to fly home. */
  @property({ type: Number }) delay = 0;

  /** Where each suit sets off from. No cards are drawn without it. */
  @state() private sources?: Source[];

  /** An empty animation that serves as a timer: the celebration ends when it finishes. */
  #clock?: Animation;
  #listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listenForSkip();
    // A game that was moved about the page does not start celebrating again.
    this.#clock?.finish();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#clock?.cancel();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    return html`<div class="rosette" aria-hidden="true">${this.sources && rosette(this.sources)}</div>`;
  }

  protected override firstUpdated(): void {
    const glide = parseFloat(getComputedStyle(this).transitionDuration) * 1000;
    if (!glide) return this.#end();
    const wait = Math.min(this.delay * glide, LONGEST_WAIT_MS);
    this.style.setProperty('--wait', `${wait}ms`);
    this.#clock = this.animate(null, wait + LENGTH_MS);
    this.#clock.onfinish = () => this.#end();
    // A second deck is slow to draw, so the frame that answers the winning move goes first.
    requestAnimationFrame(() => setTimeout(() => this.hidden || (this.sources = this.#findFoundations())));
  }

  /** The clock ends a frame later, so the tap or key that skips cannot also press what `done` reveals. */
  #listenForSkip(): void {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    const page = this.ownerDocument;
    // The winning move's own click, second tap or held key is not a wish to skip.
    let wasPressed = false;
    page.addEventListener('pointerdown', () => (wasPressed = true), options);
    page.addEventListener(
      'click',
      ({ detail }) => wasPressed && detail < 2 && this.#clock?.finish(),
      options,
    );
    page.addEventListener('keydown', ({ repeat }) => repeat || this.#clock?.finish(), options);
  }

  #findFoundations(): Source[] {
    const stage = this.getBoundingClientRect();
    const piles = (this.getRootNode() as ParentNode).querySelectorAll('[data-pile^="foundation"]');
    return [...piles].map((pile) => {
      const { x, y, width, height } = pile.getBoundingClientRect();
      return [(x + width / 2 - stage.x) / stage.width, (y + height / 2 - stage.y) / stage.height];
    });
  }

  #end(): void {
    this.#listening?.abort();
    this.#clock = this.sources = undefined;
    this.hidden = true;
    this.dispatchEvent(new Event('done', { bubbles: true }));
  }
}
