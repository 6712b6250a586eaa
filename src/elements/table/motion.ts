import { type Box, type Point, tableSpace } from '../../input/geometry.js';
import { type Card, formatCard } from '../../rules/card.js';
import { type Landing, seatOf } from './landing.js';

/** Each is a multiple of the move duration. */
const FLIGHT_GAP = 0.45;
const LONGEST_FLIGHT = 6;
const DEAL_GAP = 0.025;

const offset = (to: Point, from: Point): string => `translate(${to.x - from.x}px,${to.y - from.y}px)`;
const nameOf = (card: HTMLElement): string => card.dataset.card!;
const gapBetween = (cards: number): number => Math.min(FLIGHT_GAP, LONGEST_FLIGHT / cards);

/** How many move durations pass before the last of these cards is home. */
export const flightLength = (cards: number): number => 2 + (cards && cards * gapBetween(cards));

/**
 * Motion is the difference between two renders: each card glides from where it was last seen to where it
 * now is. State never waits for it.
 */
export class Motion {
  readonly #table: HTMLElement;
  readonly #glides = new Map<HTMLElement, Animation>();
  /** When each card left that set off ahead of its render. */
  readonly #headStarts = new Map<string, CSSNumberish | null>();
  #before?: Map<string, Box>;

  constructor(table: HTMLElement) {
    this.#table = table;
  }

  /** Notes where cards that may move appear, mid-flight or mid-drag. A card's first note before each `glide` counts. */
  capture(cards: readonly HTMLElement[]): void {
    this.#before = new Map([...this.#measure(cards), ...(this.#before ?? [])]);
  }

  get isAhead(): boolean {
    return !!this.#headStarts.size;
  }

  /**
   * Starts cards towards seats that are not drawn yet, with no layout, and returns whether it did. `glide`
   * carries on along the same curve.
   */
  setOff(landings: readonly Landing[], flight: readonly Card[] = []): boolean {
    const duration = this.#duration;
    // A host that turns motion off, as its tests may, gets the whole render at once.
    if (!duration && !matchMedia('(prefers-reduced-motion)').matches) return false;
    // Cards on their way home wait their turn, but something must move at once.
    const waiting = duration ? flight.slice(landings.length > flight.length ? 0 : 1) : [];
    const toTable = tableSpace(this.#table);
    const measure = (element: Element): Box => toTable(element.getBoundingClientRect());
    const routes = landings
      .filter(({ card }) => !waiting.includes(card))
      .map((landing) => {
        const card = this.#table.querySelector<HTMLElement>(`[data-card="${formatCard(landing.card)}"]`)!;
        const from = this.#before?.get(nameOf(card)) ?? measure(card);
        const seat = measure(card.parentElement!);
        (this.#before ??= new Map()).set(nameOf(card), from);
        return [card, offset(from, seat), offset(seatOf(landing, from.height, measure), seat)] as const;
      });
    // A card that was let go and has no route must glide from where it is, which takes the full render.
    if (this.#before?.size !== routes.length) return false;
    routes.forEach(([card, from, to], order) => {
      this.#glides.get(card)?.cancel();
      const glide = this.#animate(card, 60 + order, [from, to], { duration, fill: 'both' });
      this.#headStarts.set(nameOf(card), (glide.startTime = glide.timeline!.currentTime));
    });
    return this.isAhead;
  }

  /** `flight` leaves one card after another; with `dealing`, all come from the dealer's hand. */
  glide(flight: readonly Card[] = [], dealing = false): void {
    const before = this.#before;
    if (!before) return;
    this.#before = undefined;
    const all = [...this.#table.querySelectorAll<HTMLElement>('.card')];
    const cards = all.filter((card) => dealing || before.has(nameOf(card)));
    for (const [card, glide] of this.#glides) {
      // Left running on an element that has gone, a glide would wake the page at every frame.
      if (card.isConnected && !cards.includes(card)) continue;
      glide.cancel();
      this.#glides.delete(card);
    }
    const duration = this.#duration;
    const after = duration ? this.#measure(cards) : undefined;
    const { offsetWidth } = this.#table;
    const flying = flight.map(formatCard);
    const hand = { x: offsetWidth / 2, y: 0 };
    const dealOrder =
      dealing && after ? [...after].sort(([, a], [, b]) => a.y - b.y || a.x - b.x).map(([name]) => name) : [];

    cards.forEach((card) => {
      const name = nameOf(card);
      const to = after?.get(name);
      const from = dealing && to ? { ...hand, x: hand.x - to.width / 2 } : before.get(name);
      const land = (): void => {
        card.classList.remove('flying');
        card.style.zIndex = '';
      };
      land();
      if (!from || !to || !offsetWidth || Math.hypot(from.x - to.x, from.y - to.y) < 1) return;
      if (card.classList.contains('dragged')) return;

      const turn = flying.indexOf(name);
      const wait = dealing
        ? dealOrder.indexOf(name) * DEAL_GAP
        : turn < 0 || this.#headStarts.has(name)
          ? 0
          : 0.5 + turn * gapBetween(flying.length);
      card.classList.add('flying');
      // Cards waiting their turn keep their order: the first to leave is on top.
      const layer = turn < 0 ? 60 + all.indexOf(card) : 59 - turn;
      const glide = this.#animate(card, layer, [offset(from, to), 'none'], {
        duration,
        delay: wait * duration,
        fill: 'backwards',
      });
      glide.onfinish = land;
      if (this.#headStarts.has(name)) glide.startTime = this.#headStarts.get(name)!;
    });
    this.#headStarts.clear();
  }

  /** Through a real property, so that the browser turns any unit into seconds. */
  get #duration(): number {
    return parseFloat(getComputedStyle(this.#table).transitionDuration) * 1000;
  }

  #animate(card: HTMLElement, layer: number, transform: string[], timing: EffectTiming): Animation {
    card.style.zIndex = String(layer);
    const glide = card.animate({ transform }, { ...timing, easing: 'cubic-bezier(.3,.6,.3,1)' });
    this.#glides.set(card, glide);
    return glide;
  }

  #measure(cards: readonly HTMLElement[]): Map<string, Box> {
    const toTable = tableSpace(this.#table);
    return new Map(cards.map((card) => [nameOf(card), toTable(card.getBoundingClientRect())]));
  }
}
