import { provide } from '@lit/context';
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Drag } from '../input/drag.js';
import type { Size } from '../../engine/geometry/geometry.js';
import { isPileKey, neighbourOf } from '../input/keys.js';
import { layout } from '../../engine/geometry/layout.js';
import { PointerInput } from '../input/pointer.js';
import type { Card } from '../../engine/rules/card.js';
import type { Gesture } from '../../engine/rules/gesture.js';
import { formatPile, type Pile, pilesOf } from '../../engine/rules/pile.js';
import { emptyPiles } from '../../engine/rules/position.js';
import { STANDARD } from '../../engine/rules/rules.js';
import { InnerElement } from '../../ui/inner-element.js';
import { CardNodes } from './card-nodes.js';
import { Motion } from './motion.js';
import { tableContext, type TableScene, type TableView } from './view.js';

/** The piles and the cards. It shows any view that it is given, and reports gestures if the view is playable. */
export class Table extends InnerElement {
  /** A callback, not an event, because the next tap's meaning depends on the answer: whether a move was made. */
  @property({ attribute: false }) perform?: (gesture: Gesture) => boolean;

  @state() private size?: Size;
  @provide({ context: tableContext }) private scene!: TableScene;

  readonly #cards = new CardNodes();
  readonly #motion = new Motion(this, this.#cards);
  readonly #pointer = new PointerInput({
    table: this,
    marks: () => this.findAll('.mark'),
    board: () => (this.view.playable && this.view.position ? { ...this.view, ...this.scene } : undefined),
    perform: (gesture) => !!this.perform?.(gesture),
    showDrag: (drag) => this.#showDrag(drag),
    showWhole: (card) => this.#showWhole(card),
  });
  #view: TableView = {};
  #resizes?: ResizeObserver;
  #dealShown?: string;
  #lit?: HTMLElement | null;
  #shownWhole?: HTMLElement;

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKey);
    this.addEventListener('keyup', this.#onKey);
    this.addEventListener('click', (event) => {
      const pile = this.#pileAround(event.target as Element);
      if (pile === undefined || !this.view.playable || this.#pointer.hasAnswered(event)) return;
      this.perform?.({ kind: 'press', pile, count: 1 });
    });
  }

  get view(): TableView {
    return this.#view;
  }

  @property({ attribute: false })
  set view(view: TableView) {
    if (this.#cards.areMade && view.position !== this.#view.position) this.#motion.readDuration();
    this.#view = view;
  }

  get focusedPile(): Pile | undefined {
    return this.#pileAround((this.getRootNode() as ShadowRoot).activeElement);
  }

  focusPile(pile: Pile, options?: FocusOptions): void {
    this.#boxOf(pile)?.focus(options);
  }

  /** Returns whether anything was being dragged. */
  cancelDrag(): boolean {
    return this.#pointer.cancel();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The observer must be of the window that the table is in now.
    this.#resizes = new this.ownerDocument.defaultView!.ResizeObserver(() => this.#measure());
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    this.#pointer.cancel();
    this.#motion.stop();
  }

  protected override willUpdate(): void {
    const { view } = this;
    const before: TableScene | undefined = this.scene;
    // The observer reports only with a frame, and a host may look for the cards before that.
    if (view.position && !before?.view.position) this.#measure();
    // A paused game keeps the shape of its table.
    const position = view.position ?? { rules: before?.position.rules ?? STANDARD, piles: emptyPiles() };
    const size = this.size ?? { width: 0, height: 0 };
    this.scene = {
      view,
      position,
      layout: layout(position, size, view.leftHanded, view.fewCards),
      cards: this.#cards,
    };
    if (view.position !== before?.view.position) this.#setOff(before);
  }

  protected override render(): unknown {
    // Empty piles drawn while the first deal is awaited would only be thrown away, and delay it.
    if (!this.size || !(this.view.playable || this.view.position || this.#cards.areMade)) return nothing;
    const { size, card, indexSize } = this.scene.layout;
    // In a toolbar a screen reader passes the arrows and letters on, and elsewhere it keeps them for browsing.
    // The role "application" is meant for this, but Orca 43 ignores it until it has been put in focus mode.
    const { playable } = this.view;
    return html`<div
      class="layout"
      role=${playable ? 'toolbar' : nothing}
      aria-label=${playable ? this.words.say('tableName') : nothing}
      dir="ltr"
      .style=${`--table-width:${size.width};--table-height:${size.height};--card-width:${card.width}px;--index:${indexSize}px`}
    >
      <i class="mark"></i><i class="mark across"></i><i class="mark down"></i>
      <freecell-cells></freecell-cells>
      <freecell-foundations></freecell-foundations>
      <freecell-cascades></freecell-cascades>
    </div>`;
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this;
    if (width !== this.size?.width || height !== this.size.height) this.size = { width, height };
  }

  /** The first cards of all simply appear: dealing them out would keep the player waiting. */
  #setOff(before?: TableScene): void {
    const { view, layout } = this.scene;
    const isFreshDeal = !!view.dealId && view.dealId !== this.#dealShown;
    this.#pointer.cancel();
    if (!view.position) return this.#motion.stop();
    if (isFreshDeal && this.#cards.areMade) this.#motion.deal(layout);
    else if (before?.view.position) this.#motion.move(before.layout, layout, view.flight);
    this.#dealShown = view.dealId;
  }

  /** It changes only transforms and colours, so a drag takes no render and no layout. */
  #showDrag(drag?: Drag): void {
    if (drag) this.#motion.carry(drag);
    else this.#motion.letGo();
    const lit = drag?.lit === undefined ? null : this.#boxOf(drag.lit);
    if (lit === this.#lit) return;
    this.#lit?.removeAttribute('data-lit');
    (this.#lit = lit)?.setAttribute('data-lit', '');
  }

  #showWhole(card?: Card): void {
    this.#shownWhole?.classList.remove('whole');
    if (card === undefined) return;
    this.#cards.draw(card, this.scene.layout.card.width, true);
    (this.#shownWhole = this.#cards.get(card)).classList.add('whole');
  }

  /** The page may have shortcuts of its own on these keys. */
  #onKey(event: KeyboardEvent): void {
    const pile = this.focusedPile;
    if (pile === undefined || !isPileKey(event)) return;
    event.stopPropagation();
    const next = neighbourOf(this.scene.layout, pile, event.key);
    if (next === undefined || event.type === 'keyup') return;
    event.preventDefault();
    this.focusPile(next);
  }

  #pileAround(element: Element | null): Pile | undefined {
    const name = this.contains(element) && element!.closest<HTMLElement>('[data-pile]')?.dataset.pile;
    return name ? pilesOf(this.scene.position.rules).find((pile) => formatPile(pile) === name) : undefined;
  }

  #boxOf(pile: Pile): HTMLElement | null {
    return this.find(`[data-pile=${formatPile(pile)}]`);
  }
}
