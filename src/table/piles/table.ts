import { provide } from '@lit/context';
import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Drag } from '../input/drag.js';
import type { Size } from '../../engine/geometry/geometry.js';
import { isPileKey, neighbourOf } from '../input/keys.js';
import { layout } from '../../engine/geometry/layout.js';
import { PointerInput } from '../input/pointer.js';
import type { Gesture } from '../../engine/rules/gesture.js';
import { formatPile, type Pile, pilesOf } from '../../engine/rules/pile.js';
import { emptyPiles } from '../../engine/rules/position.js';
import { STANDARD } from '../../engine/rules/rules.js';
import { InnerElement } from '../../ui/inner-element.js';
import { CardLayer } from './card-layer.js';
import { Motion } from './motion.js';
import { tableContext, type TableScene, type TableView } from './view.js';

const isSameShape = (a: TableView, b: TableView): boolean =>
  a.leftHanded === b.leftHanded && a.fewCards === b.fewCards;

/** The piles and the cards. It shows any view that it is given, and reports gestures if the view is playable. */
export class Table extends InnerElement {
  /** A callback, not an event, because the next tap's meaning depends on the answer: whether a move was made. */
  @property({ attribute: false }) perform?: (gesture: Gesture) => boolean;

  @property({ attribute: false }) view: TableView = {};

  @state() private size?: Size;
  @provide({ context: tableContext }) private scene!: TableScene;

  readonly #cards = new CardLayer();
  readonly #motion = new Motion(this, this.#cards);
  readonly #pointer = new PointerInput({
    table: this,
    marks: () => this.findAll('.mark'),
    board: () => {
      const shown = this.#shown;
      return shown?.view.playable && shown.view.position ? { ...shown.view, ...shown } : undefined;
    },
    perform: (gesture) => !!this.perform?.(gesture),
    showDrag: (drag) => this.#showDrag(drag),
    showWhole: (card) => this.#cards.showWhole(card),
  });
  /** What the cards show. After `moveCards` this is ahead of `scene`, which the piles show. */
  #shown?: TableScene;
  #resizes?: ResizeObserver;
  #dealShown?: string;
  #lit?: HTMLElement | null;

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKey);
    this.addEventListener('keyup', this.#onKey);
    this.addEventListener('click', (event) =>
      this.#onClick(event, this.#pileAround(event.target as Element)),
    );
    // The card layer has listeners of its own, or a phone would take a touch at a card's edge for one on the button
    // beneath.
    const { element } = this.#cards;
    element.addEventListener('click', (event) => this.#onClick(event, this.#cards.pileOf(event.target)));
    element.addEventListener('mousedown', ({ target }) => this.#passFocusTo(this.#cards.pileOf(target)));
  }

  /** Shows a view's cards at once, with no render and, as a rule, no layout. The piles wait for `view`. */
  moveCards(view: TableView): void {
    const before = this.#shown;
    const isMoved = view.position !== before?.view.position;
    // A paused game keeps the shape of its table.
    const position = view.position ?? { rules: before?.position.rules ?? STANDARD, piles: emptyPiles() };
    const size = this.size ?? { width: 0, height: 0 };
    const isSameLayout = before && !isMoved && size === before.layout.size && isSameShape(view, before.view);
    const places = isSameLayout ? before.layout : layout(position, size, view.leftHanded, view.fewCards);
    const hadCards = this.#cards.areMade;
    if (isMoved) this.#pointer.cancel();
    if (isMoved && hadCards) this.#motion.readDuration();
    this.#shown = { view, position, layout: places, idPrefix: this.#cards.idPrefix };
    this.#cards.lay(this.#shown);
    if (!isMoved) return;
    if (!view.position) return this.#motion.stop();
    // The first cards of all simply appear: dealing them out would keep the player waiting.
    if (view.dealId && view.dealId !== this.#dealShown && hadCards) this.#motion.deal(places);
    else if (before?.view.position) this.#motion.move(before.layout, places, view.flight);
    this.#dealShown = view.dealId;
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
    this.#resizes = new (this.ownerDocument.defaultView ?? window).ResizeObserver(() => this.#measure());
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    this.#pointer.cancel();
    this.#motion.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A resize that comes between `moveCards` and `view` must not take the cards back.
    const view = changed.has('view') ? this.view : (this.#shown?.view ?? this.view);
    // The observer reports only with a frame, and a host may look for the cards before that.
    if (view.position && !this.#shown?.view.position) this.#measure();
    this.moveCards(view);
    this.#cards.preparePictures();
    if (this.#shown) this.scene = this.#shown;
  }

  protected override render(): unknown {
    // Empty piles drawn while the first deal is awaited would only be thrown away, and delay it.
    if (!this.size || !(this.view.playable || this.view.position || this.#cards.areMade)) return nothing;
    const { size, card, indexSize, gap } = this.scene.layout;
    // In a toolbar a screen reader passes the arrows and letters on, and elsewhere it keeps them for browsing.
    // The role "application" is meant for this, but Orca 43 ignores it until it has been put in focus mode.
    const { playable, leftHanded } = this.view;
    // Tab follows the order on screen.
    const blocks = [
      html`<freecell-cells></freecell-cells>`,
      html`<freecell-foundations></freecell-foundations>`,
    ];
    return html`<div
      class="layout"
      role=${playable ? 'toolbar' : nothing}
      aria-label=${playable ? this.words.say('tableName') : nothing}
      dir="ltr"
      .style=${`--table-width:${size.width};--table-height:${size.height};--card-width:${card.width}px;--card-height:${card.height}px;--gap:${gap}px;--index:${indexSize}px`}
    >
      <i class="mark"></i><i class="mark across"></i><i class="mark down"></i>
      ${leftHanded ? blocks.reverse() : blocks}
      <freecell-cascades></freecell-cascades>
      ${this.#cards.element}
    </div>`;
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this;
    if (width !== this.size?.width || height !== this.size.height) this.size = { width, height };
  }

  /** A drag changes only transforms and colours, so it takes no render and no layout. */
  #showDrag(drag?: Drag): void {
    if (drag) this.#motion.carry(drag);
    else this.#motion.letGo();
    const lit = drag?.lit === undefined ? null : this.#boxOf(drag.lit);
    if (lit === this.#lit) return;
    this.#cards.light(drag?.lit);
    this.#lit?.removeAttribute('data-lit');
    (this.#lit = lit)?.setAttribute('data-lit', '');
  }

  /** A click that no pointer made: a key's, a screen reader's or a script's. */
  #onClick(event: MouseEvent, pile?: Pile): void {
    if (pile === undefined || !this.view.playable || this.#pointer.hasAnswered(event)) return;
    this.perform?.({ kind: 'press', pile, count: 1 });
  }

  /** A press on a card gives the focus to the frame. Its pile takes over from there, and so gets no focus ring. */
  #passFocusTo(pile?: Pile): void {
    setTimeout(() => {
      const { activeElement } = this.getRootNode() as ShadowRoot;
      if (pile !== undefined && activeElement?.contains(this)) this.focusPile(pile, { preventScroll: true });
    });
  }

  /** Keys that move between piles are stopped here, since the page may have shortcuts of its own on them. */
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
    const name = this.contains(element) && element?.closest<HTMLElement>('[data-pile]')?.dataset.pile;
    return name ? pilesOf(this.scene.position.rules).find((pile) => formatPile(pile) === name) : undefined;
  }

  #boxOf(pile: Pile): HTMLElement | null {
    return this.find(`[data-pile=${formatPile(pile)}]`);
  }
}
