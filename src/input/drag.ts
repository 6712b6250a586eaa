import type { Pick } from '../rules/gesture.js';
import { checkMove, isRefusal } from '../rules/move.js';
import type { Pile } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import { type Box, overlap, tableSpace, unreportedZoom } from './geometry.js';

/** The parts of the table's DOM that pointer input works on. */
export interface Surface {
  readonly table: HTMLElement;
  /** The area where a card can be dropped on each pile, by pile. */
  zones(): HTMLElement[];
  /** A pile's card boxes, buried card first. Each sits in a seat that stays put while the card moves. */
  cardsOf(pile: Pile): HTMLElement[];
}

const pointOf = ({ clientX, clientY }: PointerEvent, zoom: number): Box => ({
  x: clientX / zoom,
  y: clientY / zoom,
  width: 0,
  height: 0,
});

/** Carries the real cards under the pointer. It changes only transforms and colours, so no layout is redone. */
export class Drag {
  readonly #surface: Surface;
  readonly #position: Position;
  readonly #pick: Pick;
  readonly #cards: HTMLElement[];
  readonly #zoom: number;
  readonly #grip: Box;
  #lit?: HTMLElement;
  /** Where the cards would go if let go now, legal or not. */
  target?: Pile;

  /** Made when the pointer goes down; the cards lift at the first `follow`. */
  constructor(surface: Surface, position: Position, pick: Pick, event: PointerEvent) {
    this.#surface = surface;
    this.#position = position;
    this.#pick = pick;
    this.#cards = surface.cardsOf(pick.pile).slice(-pick.count);
    this.#zoom = unreportedZoom(surface.table);
    this.#grip = tableSpace(surface.table)(pointOf(event, this.#zoom));
  }

  follow(event: PointerEvent): void {
    // Measured afresh each time, since the page can move under a drag.
    const toTable = tableSpace(this.#surface.table);
    const measure = (element: Element): Box => toTable(element.getBoundingClientRect());
    const pointer = toTable(pointOf(event, this.#zoom));
    const dx = pointer.x - this.#grip.x;
    const dy = pointer.y - this.#grip.y;
    const [lead] = this.#cards;
    const seat = measure(lead.parentElement!);
    const carried = { ...seat, x: seat.x + dx, y: seat.y + dy, height: lead.offsetHeight };

    const zones = this.#surface.zones();
    const touched = zones
      .map((zone, pile) => ({ pile, area: overlap(carried, measure(zone)) }))
      .filter(({ area }) => area)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
    const { pile: from, count } = this.#pick;
    // Cards still mostly over their own pile are being put back, whatever their edge touches.
    const candidates = touched[0] === from ? [] : touched.filter((pile) => pile !== from);
    const move = candidates
      .map((to) => checkMove(this.#position, from, to, count))
      .find((result) => !isRefusal(result));
    const legal = move && !isRefusal(move) ? move.to : undefined;
    this.target = legal ?? candidates[0];
    this.#light(zones[legal!]);

    for (const card of this.#cards) {
      if (!card.classList.contains('dragged')) {
        for (const animation of card.getAnimations()) animation.cancel();
        card.classList.add('dragged');
      }
      card.style.transform = `translate(${dx}px,${dy}px)`;
    }
  }

  end(): void {
    this.#light();
    for (const card of this.#cards) {
      card.classList.remove('dragged');
      card.style.transform = '';
    }
  }

  #light(zone?: HTMLElement): void {
    if (zone === this.#lit) return;
    this.#lit?.removeAttribute('data-lit');
    (this.#lit = zone)?.setAttribute('data-lit', '');
  }
}
