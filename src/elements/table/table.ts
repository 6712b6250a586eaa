import { ContextProvider } from '@lit/context';
import { html, type LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { Gesture } from '../../rules/gesture.js';
import { neighbourOf, READING_ORDER } from '../../input/keys.js';
import { PointerInput } from '../../input/pointer.js';
import { type Pile } from '../../rules/pile.js';
import { tableContext, type TableView } from '../shared/contexts.js';
import { InnerElement } from '../shared/inner-element.js';
import { landingsBetween } from './landing.js';
import { Motion } from './motion.js';

/** The sixteen piles. It shows any view that it is given, and reports gestures if the view is playable. */
export class Table extends InnerElement {
  static override properties = { view: {}, perform: {} };

  declare view: TableView;
  /** Returns whether the gesture made a move. */
  declare perform?: (gesture: Gesture) => boolean;

  readonly #provider = new ContextProvider(this, { context: tableContext, initialValue: {} });
  readonly #motion = new Motion(this);
  readonly #pointer = new PointerInput({
    table: this,
    zones: () =>
      Object.assign(
        [],
        Object.fromEntries(READING_ORDER.map((pile) => [pile, this.#pile(pile)!.parentElement!])),
      ),
    cardsOf: (pile) => this.#cardsOf(pile),
    position: () => (this.view.playable ? this.view.position : undefined),
    isHolding: () => !!this.view.pick,
    perform: (gesture) => !!this.perform?.(gesture),
    beforeRelease: () => {
      this.#motion.capture(this.findAll('.dragged'));
      // Late, so that a move's own render comes first and the cards glide once, not back and then on.
      queueMicrotask(() => queueMicrotask(() => this.#motion.isAhead || this.requestUpdate()));
    },
  });
  /** Live, in reading order. A selector would search every card again for each pile. */
  readonly #piles = this.getElementsByClassName('pile');
  #dealShown?: string;
  #isNewPosition = false;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const pile = this.focusedPile;
      const next = pile === undefined ? undefined : neighbourOf(pile, event);
      if (next === undefined) return;
      event.preventDefault();
      this.focusPile(next);
    });
  }

  get focusedPile(): Pile | undefined {
    const { activeElement } = this.getRootNode() as ShadowRoot;
    return READING_ORDER.find((pile) => activeElement && this.#pile(pile) === activeElement);
  }

  focusPile(pile: Pile): void {
    this.#pile(pile)?.focus();
  }

  /** Returns whether anything was being dragged. */
  cancelDrag(): boolean {
    return this.#pointer.cancel();
  }

  /** Shows the visible part of a coming view with little work, and returns whether there was any to show. */
  preview(view: TableView): boolean {
    const { position: before, pick } = this.view;
    const { position, flight } = view;
    if (position === before) {
      if (view.pick === pick) return false;
      this.view = view;
      return true;
    }
    if (!position || !before || this.#isNewDeal(view)) return false;
    this.#pointer.cancel();
    const landings = landingsBetween(before, position, (pile) => this.#pile(pile)!);
    return this.#motion.setOff(landings, flight);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { position } = this.view;
    const before = changed.get('view')?.position;
    if (changed.has('view') && position !== before) {
      this.#isNewPosition = true;
      const changedPiles = READING_ORDER.filter((pile) => position?.piles[pile] !== before?.piles[pile]);
      this.#motion.capture(changedPiles.flatMap((pile) => this.#cardsOf(pile)));
      this.#pointer.cancel();
    }
    this.#provider.value = this.view;
  }

  protected override render(): TemplateResult {
    return html`<div class="layout">
      <freecell-cells></freecell-cells><freecell-foundations></freecell-foundations
      ><freecell-cascades></freecell-cascades>
    </div>`;
  }

  protected override async updated(): Promise<void> {
    await Promise.all([...this.firstElementChild!.children].map((row) => (row as LitElement).updateComplete));
    const { flight, dealId, position } = this.view;
    this.#motion.glide(this.#isNewPosition ? flight : [], this.#isNewDeal(this.view));
    this.#isNewPosition = false;
    if (position) this.#dealShown = dealId;
  }

  #isNewDeal({ dealId }: TableView): boolean {
    return !!dealId && dealId !== this.#dealShown;
  }

  #cardsOf(pile: Pile): HTMLElement[] {
    return [...(this.#pile(pile)?.querySelectorAll<HTMLElement>('.card') ?? [])];
  }

  #pile(pile: Pile): HTMLElement | undefined {
    return this.#piles[READING_ORDER.indexOf(pile)] as HTMLElement | undefined;
  }
}
