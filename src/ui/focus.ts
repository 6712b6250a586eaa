import type { LitElement, ReactiveController } from 'lit';

/** An element that renders into a shadow root of its own, from the time that it is connected. */
export type ShadowHost = LitElement & { readonly renderRoot: ShadowRoot };

const isGone = (element: Element): boolean => !element.isConnected || !!element.closest('[hidden]');
const hasFocus = (element: Element): boolean => (element.getRootNode() as Document).activeElement === element;

/**
 * The one place that moves the focus unasked. Keys work only while it is inside, so it must outlive its owner.
 *
 * - `data-focus` marks an element that takes over when a focused control near it goes.
 * - `data-focus="at-once"` marks one that also takes the focus when it appears.
 *
 * Focus that is elsewhere on the page is left there.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ShadowHost;
  /** The element that has the focus, then its ancestors: once it is removed, it no longer knows them. */
  #path: HTMLElement[] = [];
  #opener?: HTMLElement;
  #lastPile = 'cascade-1';
  #claimant?: HTMLElement | null;
  #observer?: MutationObserver;

  constructor(host: ShadowHost) {
    (this.#host = host).addController(this);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot;
  }

  hostConnected(): void {
    this.#root.addEventListener('focusin', this.#onFocusIn);
    this.#root.addEventListener('focusout', this.#onFocusOut);
  }

  readonly #onFocusIn = (event: Event): void => {
    const path = event.composedPath() as HTMLElement[];
    const owner = event.target as HTMLElement;
    this.#path = path.slice(path.indexOf(owner), path.indexOf(this.#root as never));
    this.#lastPile = owner.dataset.pile ?? this.#lastPile;
    const previous = (event as FocusEvent).relatedTarget as HTMLElement | null;
    if (!owner.closest('dialog')) this.#opener = owner;
    // A button of the host's has opened a panel.
    else if (previous && !this.#root.contains(previous)) this.#opener = previous;
    if (this.#observer) return;
    this.#claimant = this.#findClaimant();
    this.#observer = new MutationObserver(() => void this.#settle());
    this.#observer.observe(this.#root, { subtree: true, childList: true, attributeFilter: ['hidden'] });
  };

  /** Some browsers report an owner's removal as well, just before it goes. */
  readonly #onFocusOut = (): void =>
    queueMicrotask(() => {
      const [owner] = this.#path;
      if (owner && !isGone(owner) && !owner.matches(':focus') && !this.#root.activeElement) this.#path = [];
    });

  #findClaimant(): HTMLElement | null {
    return this.#root.querySelector('[data-focus=at-once]');
  }

  get #isOrphaned(): boolean {
    const { activeElement, body } = this.#host.ownerDocument;
    const [owner] = this.#path;
    return !!owner && isGone(owner) && (activeElement === body || this.#root.activeElement === owner);
  }

  async #settle(): Promise<void> {
    if (!this.#isOrphaned && this.#findClaimant() === this.#claimant) return;
    // Nested elements render one after another, and the heir may be in the last.
    for (let late; (late = this.#all<LitElement>('*').find((element) => element.isUpdatePending));) {
      await late.updateComplete;
    }
    const before = this.#claimant;
    const claimant = (this.#claimant = this.#findClaimant());
    const heirs = this.#isOrphaned ? this.#heirs() : [];
    if (claimant && claimant !== before && (heirs.length || this.#root.activeElement))
      heirs.unshift(claimant);
    // Behind an open dialog, or out of sight, an element refuses the focus.
    heirs.some((heir) => (heir.focus({ preventScroll: true }), hasFocus(heir)));
  }

  /** The elements that may take over the focus, best first. */
  #heirs(): HTMLElement[] {
    const wasInDialog = this.#path.some((element) => element.matches('dialog'));
    const around = this.#path.filter((element) => !isGone(element));
    const nearby = (selector: string): HTMLElement[] =>
      around.flatMap((box) =>
        box.matches(selector) ? box : [...box.querySelectorAll<HTMLElement>(selector)],
      );
    return [
      ...(wasInDialog && this.#opener ? [this.#opener] : []),
      ...nearby('[data-focus]'),
      ...this.#all(`[data-pile=${this.#lastPile}]`),
      ...nearby('dialog button, [data-pile=cascade-1]'),
      ...nearby('button, .frame'),
    ];
  }

  #all<T extends HTMLElement>(selector: string): T[] {
    return [...this.#root.querySelectorAll<T>(selector)];
  }
}
