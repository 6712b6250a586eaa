import type { Drag } from '../input/drag.js';
import { distance, minus, plus, type Point } from '../../engine/geometry/geometry.js';
import type { TableLayout } from '../../engine/geometry/layout.js';
import type { Card } from '../../engine/rules/card.js';
import type { CardNodes } from './card-nodes.js';

/** Each is a multiple of the move duration. */
const FLIGHT_GAP = 0.45;
const LONGEST_FLIGHT = 6;
const DEAL_GAP = 0.025;

/** Cards on their way home pass below this layer, and all others above it. */
const IN_THE_AIR = 60;
const IN_PLACE: Point = { x: 0, y: 0 };

const translation = ({ x, y }: Point): string => `translate(${x}px,${y}px)`;
const gapBetween = (cards: number): number => Math.min(FLIGHT_GAP, LONGEST_FLIGHT / cards);

/** How many move durations pass before the last of these cards is home. */
export const flightLength = (cards: number): number => 2 + (cards && cards * gapBetween(cards));

/**
 * Shows cards away from their places: under the pointer, or gliding from where they were last seen. It works from
 * layouts and measures nothing. State never waits for it.
 */
export class Motion {
  readonly #table: HTMLElement;
  readonly #cards: CardNodes;
  readonly #glides = new Map<Card, { offset: Point; animation: Animation }>();
  #drag?: Drag;
  #duration = 0;

  constructor(table: HTMLElement, cards: CardNodes) {
    this.#table = table;
    this.#cards = cards;
  }

  carry(drag: Drag): void {
    this.#drag = drag;
    for (const card of drag.cards) {
      this.#land(card);
      const node = this.#cards.get(card);
      node.classList.add('dragged');
      node.style.transform = translation(drag.offset);
    }
  }

  /** The carried cards glide back. If a move follows, they set off from the same spot for their new pile. */
  letGo(): void {
    const { cards, offset } = this.#drag!;
    this.readDuration();
    this.#drag = undefined;
    for (const card of cards) {
      const node = this.#cards.get(card);
      node.classList.remove('dragged');
      node.style.transform = '';
      this.#glide(card, offset, IN_THE_AIR);
    }
  }

  /** Each card whose place differs glides there. Those of `flight` leave one after another. */
  move(before: TableLayout, after: TableLayout, flight: readonly Card[] = []): void {
    for (const [card, from] of before.cards) {
      const to = after.cards.get(card);
      if (!to) this.#land(card);
      if (!to || !distance(from, to)) continue;
      const turn = flight.indexOf(card);
      const wait = turn < 0 ? 0 : 0.5 + turn * gapBetween(flight.length);
      // A cascade that only tightens stays on the table. Of cards waiting their turn, the first to leave is on top.
      const layer = from.pile === to.pile ? 0 : turn < 0 ? IN_THE_AIR + to.index : IN_THE_AIR - 1 - turn;
      this.#glide(card, plus(minus(from, to), this.#offsetOf(card)), layer, wait);
    }
  }

  /** All cards come from the dealer's hand, row by row. */
  deal({ cards, size, card: { width } }: TableLayout): void {
    const hand = { x: (size.width - width) / 2, y: 0 };
    [...cards]
      .sort(([, a], [, b]) => a.index - b.index || a.pile - b.pile)
      .forEach(([card, to], turn) => this.#glide(card, minus(hand, to), IN_THE_AIR + turn, turn * DEAL_GAP));
  }

  stop(): void {
    for (const card of this.#glides.keys()) this.#land(card);
  }

  /** Call it before anything is redrawn for a move: after that, reading a style costs a whole extra layout. */
  readDuration(): void {
    // Through a real property, so that the browser turns any unit into seconds.
    this.#duration = parseFloat(getComputedStyle(this.#table).transitionDuration) * 1000;
  }

  /** How far from its place a card is seen just now. */
  #offsetOf(card: Card): Point {
    const glide = this.#glides.get(card);
    if (!glide) return IN_PLACE;
    const left = 1 - (glide.animation.effect!.getComputedTiming().progress ?? 1);
    return { x: glide.offset.x * left, y: glide.offset.y * left };
  }

  #glide(card: Card, offset: Point, layer: number, wait = 0): void {
    this.#land(card);
    const duration = this.#duration;
    if (!duration) return;
    const node = this.#cards.get(card);
    node.classList.toggle('flying', layer > 0);
    node.style.zIndex = String(layer);
    const animation = node.animate(
      { transform: [translation(offset), 'none'] },
      { duration, delay: wait * duration, fill: 'backwards', easing: 'cubic-bezier(.3,.6,.3,1)' },
    );
    animation.onfinish = () => this.#land(card);
    this.#glides.set(card, { offset, animation });
  }

  #land(card: Card): void {
    const animation = this.#glides.get(card)?.animation;
    if (!animation) return;
    animation.onfinish = null;
    animation.cancel();
    this.#glides.delete(card);
    const node = this.#cards.get(card);
    node.classList.remove('flying');
    node.style.zIndex = '';
  }
}
