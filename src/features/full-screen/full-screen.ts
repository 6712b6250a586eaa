import { has } from '../../game/config.js';
import { GamePart } from '../../ui/game-part.js';
import { fillScreen } from './fill-screen.js';

/** Draws nothing. The table fills the screen for as long as this is rendered, and gives way when the page needs it to. */
export class FullScreen extends GamePart {
  readonly #whileFull = new AbortController();
  /**
   * Set when full screen ends because the page has something to show. The scroll and the focus are then left alone.
   */
  #isPageInCharge = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#whileFull.abort();
    // Moving the game in the DOM takes it out of the top layer.
    queueMicrotask(this.#leave);
  }

  protected override updated(): void {
    if (!has(this.snapshot.config, 'fullscreen')) this.#giveWay();
  }

  protected override firstUpdated(): void {
    const frame = this.closest<HTMLElement>('.frame');
    const view = this.ownerDocument.defaultView;
    if (!frame || !view) return;
    const { signal } = this.#whileFull;
    const root = this.getRootNode() as ShadowRoot;
    const { host } = root;
    const { scrollX: left, scrollY: top } = view;
    // The button that opened the menu, which has the focus back or is about to.
    const opener = frame.querySelector<HTMLElement>('.tool.more');
    void fillScreen(frame, signal, this.#leave);
    signal.addEventListener('abort', () => {
      if (this.#isPageInCharge || !frame.isConnected) return;
      view.scrollTo({ left, top, behavior: 'instant' });
      opener?.focus({ preventScroll: true });
    });

    // Whether the host holds the action, as for an advert or a paywall, is known only after every listener has run.
    const onAction = (event: Event): void => queueMicrotask(() => event.defaultPrevented && this.#giveWay());
    host.addEventListener('action', onAction, { signal, capture: true });
    view.addEventListener('focusin', (event) => event.composedPath().includes(frame) || this.#giveWay(), {
      signal,
    });
    view.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    // A table that its page has hidden would leave an empty screen that answers nothing.
    const resizes = new view.ResizeObserver(() => frame.offsetWidth || this.#giveWay());
    resizes.observe(frame);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  readonly #leave = (): void => void this.dispatch('leaveFullScreen');

  #giveWay(): void {
    this.#isPageInCharge = true;
    this.#leave();
  }

  /** Esc leaves full screen. An Esc that closes a panel or drops a pick is stopped before it gets here. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    this.#leave();
  }
}
