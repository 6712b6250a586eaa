import type { Drag } from '../input/drag.js';
import { distance, minus, plus, type Point } from '../../engine/geometry/geometry.js';
import type { TableLayout } from '../../engine/geometry/layout.js';
import type { Card } from '../../engine/rules/card.js';
import { type CardLayer, LEVELS } from './card-layer.js';

/** Each is a multiple of the move duration. */
const FLIGHT_GAP = 0.45;
const LONGEST_FLIGHT = 6;
const DEAL_GAP = 0.025;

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
  readonly #cards: CardLayer;
  readonly #glides = new Map<Card, { offset: Point; animation: Animation }>();
  #drag?: Drag;
  /** Cards that have been let go, and do not yet know whether a move follows. */
  readonly #dropped = new Map<Card, Point>();
  #duration = 0;

  constructor(table: HTMLElement, cards: CardLayer) {
    this.#table = table;
    this.#cards = cards;
  }

  carry(drag: Drag): void {
    if (!this.#drag) {
      this.readDuration();
      for (const card of drag.cards) {
        this.#halt(card);
        this.#cards.lift(card, 'dragged', LEVELS.held);
      }
    }
    this.#drag = drag;
    for (const card of drag.cards) this.#cards.get(card).style.transform = translation(drag.offset);
  }

  /** The carried cards glide back. If a move follows, they set off from the same spot for their new pile. */
  letGo(): void {
    const drag = this.#drag;
    if (!drag) return;
    this.#drag = undefined;
    for (const card of drag.cards) {
      this.#dropped.set(card, drag.offset);
      this.#cards.get(card).style.transform = '';
    }
    queueMicrotask(() => this.#dropped.forEach((offset, card) => this.#glide(card, offset, LEVELS.air)));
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
      const level = from.pile === to.pile ? 0 : turn < 0 ? LEVELS.air : LEVELS.air - 1 - turn - to.index;
      this.#glide(card, plus(minus(from, to), this.#offsetOf(card)), level, wait);
    }
  }

  /** All cards come from the dealer's hand, row by row. */
  deal({ cards, size, card: { width } }: TableLayout): void {
    const hand = { x: (size.width - width) / 2, y: 0 };
    [...cards]
      .sort(([, a], [, b]) => a.index - b.index || a.pile - b.pile)
      .forEach(([card, to], turn) => this.#glide(card, minus(hand, to), LEVELS.air + turn, turn * DEAL_GAP));
  }

  stop(): void {
    for (const card of this.#glides.keys()) this.#land(card);
  }

  /** Call before anything is redrawn for a move: after that, reading a style costs a whole extra layout. */
  readDuration(): void {
    // After a drop, the duration was read when the drag began.
    if (this.#dropped.size) return;
    // Through a real property, so that the browser turns any unit into seconds.
    this.#duration = parseFloat(getComputedStyle(this.#table).transitionDuration) * 1000;
  }

  /** How far from its place a card is seen just now. */
  #offsetOf(card: Card): Point {
    const glide = this.#glides.get(card);
    if (!glide) return this.#dropped.get(card) ?? IN_PLACE;
    const left = 1 - (glide.animation.effect?.getComputedTiming().progress ?? 1);
    return { x: glide.offset.x * left, y: glide.offset.y * left };
  }

  #glide(card: Card, offset: Point, level: number, wait = 0): void {
    const duration = this.#duration;
    if (!duration) return this.#land(card);
    this.#halt(card);
    const node = this.#cards.get(card);
    if (level) this.#cards.lift(card, 'flying', level);
    else this.#cards.lower(card);
    const animation = node.animate(
      { transform: [translation(offset), 'none'] },
      { duration, delay: wait * duration, fill: 'backwards', easing: 'cubic-bezier(.3,.6,.3,1)' },
    );
    animation.onfinish = () => this.#land(card);
    this.#glides.set(card, { offset, animation });
  }

  #land(card: Card): void {
    this.#halt(card);
    this.#cards.lower(card);
  }

  #halt(card: Card): void {
    this.#dropped.delete(card);
    const animation = this.#glides.get(card)?.animation;
    if (!animation) return;
    animation.onfinish = null;
    animation.cancel();
    this.#glides.delete(card);
  }
}
