import { type Box, tableSpace } from '../../input/geometry.js';
import { type Card, formatCard } from '../../rules/card.js';

/** Each is a multiple of the move duration. */
const FLIGHT_GAP = 0.45;
const LONGEST_FLIGHT = 6;
const DEAL_GAP = 0.025;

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
  readonly #glides = new WeakMap<Element, Animation>();
  #before?: Map<string, Box>;

  constructor(table: HTMLElement) {
    this.#table = table;
  }

  /** Notes where cards that may move appear, mid-flight or mid-drag. A card's first note before each `glide` counts. */
  capture(cards: readonly HTMLElement[]): void {
    this.#before = new Map([...this.#measure(cards), ...(this.#before ?? [])]);
  }

  /** `flight` leaves one card after another; with `dealing`, all come from the dealer's hand. */
  glide(flight: readonly Card[] = [], dealing = false): void {
    const before = this.#before;
    if (!before) return;
    this.#before = undefined;
    const all = [...this.#table.querySelectorAll<HTMLElement>('.card')];
    const cards = all.filter((card) => dealing || before.has(nameOf(card)));
    for (const card of cards) this.#glides.get(card)?.cancel();
    // Through a real property, so that the browser turns any unit into seconds.
    const duration = parseFloat(getComputedStyle(this.#table).transitionDuration) * 1000;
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
        : turn < 0
          ? 0
          : 0.5 + turn * gapBetween(flying.length);
      card.classList.add('flying');
      // Cards waiting their turn keep their order: the first to leave is on top.
      card.style.zIndex = String(turn < 0 ? 60 + all.indexOf(card) : 59 - turn);
      const glide = card.animate(
        { transform: [`translate(${from.x - to.x}px,${from.y - to.y}px)`, 'none'] },
        {
          duration,
          delay: wait * duration,
          easing: 'cubic-bezier(.3,.6,.3,1)',
          fill: 'backwards',
        },
      );
      glide.onfinish = land;
      this.#glides.set(card, glide);
    });
  }

  #measure(cards: readonly HTMLElement[]): Map<string, Box> {
    const toTable = tableSpace(this.#table);
    return new Map(cards.map((card) => [nameOf(card), toTable(card.getBoundingClientRect())]));
  }
}
