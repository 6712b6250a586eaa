import type { Gesture, Pick } from '../rules/gesture.js';
import { refuseLift } from '../rules/move.js';
import { isCascade } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import { Drag, type Surface } from './drag.js';
import { targetOf } from './pacer.js';
import { TapReader } from './taps.js';

export interface PointerHost extends Surface {
  /** The position, while the table takes moves. */
  position(): Position | undefined;
  isHolding(): boolean;
  perform(gesture: Gesture): boolean;
  /** Called before dragged cards are put back in their seats, so that they can glide from where they are. */
  beforeRelease(): void;
}

interface Press {
  readonly down: PointerEvent;
  readonly pick: Pick;
  readonly drag?: Drag;
  readonly isOnPile: boolean;
  moved?: boolean;
}

const DRAG_AFTER_PX = { mouse: 5, finger: 9 };
const CLICK_FOLLOWS_WITHIN_MS = 600;

/** Turns touch, mouse and pen on the table into gestures. */
export class PointerInput {
  readonly #host: PointerHost;
  readonly #taps = new TapReader();
  #press?: Press;
  #releasedAt = -Infinity;

  constructor(host: PointerHost) {
    this.#host = host;
    const { table } = host;
    table.addEventListener('pointerdown', (event) => this.#down(event));
    // Until a drag captures the pointer, it can leave the table in one flick, or be let go unheard.
    for (const type of ['pointermove', 'pointerleave'] as const) {
      table.addEventListener(type, (event) =>
        event.buttons || !event.isTrusted ? this.#move(event) : this.#isOurs(event) && this.cancel(),
      );
    }
    table.addEventListener('pointerup', (event) => this.#up(event));
    table.addEventListener('pointercancel', (event) => this.#isOurs(event) && this.cancel());
    table.addEventListener(
      'lostpointercapture',
      (event) => event.target === table && this.#isOurs(event) && this.cancel(),
    );
    // Otherwise Chromium takes a flicked card for a fling, and the next tap for stopping it.
    table.addEventListener(
      'touchmove',
      (event) => this.#press?.drag && this.#press.moved && event.preventDefault(),
      { passive: false },
    );
    table.addEventListener('click', (event) => this.#click(event));
  }

  /** Lets go of whatever is being dragged, and returns whether anything was. */
  cancel(): boolean {
    const drag = this.#press?.moved && this.#press.drag;
    this.#press = undefined;
    if (!drag) return false;
    this.#host.beforeRelease();
    drag.end();
    return true;
  }

  #isOurs(event: PointerEvent): boolean {
    return event.pointerId === this.#press?.down.pointerId;
  }

  /** By seat, not by card: a card in flight is picked where it will land. */
  #pickAt(target: Element): Pick | undefined {
    const pile = this.#host.zones().findIndex((zone) => zone?.contains(target));
    if (pile < 0) return;
    const cards = this.#host.cardsOf(pile);
    const index = cards.findIndex((card) => card.parentElement!.contains(target));
    return { pile, count: index < 0 || !isCascade(pile) ? 1 : cards.length - index };
  }

  #down(event: PointerEvent): void {
    // A second finger leaves the first one's drag alone.
    if (event.button || (this.#press?.moved && !event.isPrimary)) return;
    this.cancel();
    const position = this.#host.position();
    if (!position) return;
    const target = targetOf(event);
    const pick = this.#pickAt(target);
    if (!pick) return void this.#host.perform({ kind: 'cancel' });
    const canLift = target.closest('.seat') && !refuseLift(position, pick.pile, pick.count);
    this.#press = {
      down: event,
      pick,
      isOnPile: target.matches('.pile'),
      drag: canLift ? new Drag(this.#host, position, pick, event) : undefined,
    };
  }

  /** Not for a tap, whose answer would wait while the browser works out again what the pointer is over. */
  #capture(event: PointerEvent): void {
    try {
      this.#host.table.setPointerCapture(event.pointerId);
    } catch {
      // Assistive technology sends events from pointers that cannot be captured.
    }
  }

  #move(event: PointerEvent): void {
    if (!this.#isOurs(event)) return;
    const press = this.#press!;
    if (!press.moved) {
      const distance = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
      if (distance < DRAG_AFTER_PX[event.pointerType === 'mouse' ? 'mouse' : 'finger']) return;
      press.moved = true;
      this.#capture(event);
      this.#taps.forget();
      if (press.drag) this.#host.perform({ kind: 'cancel' });
    }
    press.drag?.follow(event);
  }

  #up(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    if (!this.#isOurs(event)) return;
    const host = this.#host;
    const isHolding = host.isHolding();
    this.#move(event);
    const { isOnPile, pick, drag, moved } = this.#press!;
    this.cancel();
    if (!moved && isOnPile) {
      // A real pointer lands on a card or a placeholder. Screen readers aim theirs at the button itself.
      host.perform({ kind: 'press', ...pick });
    } else if (!moved) {
      const tap = { ...pick, x: event.clientX, y: event.clientY, time: event.timeStamp };
      this.#taps.read(tap, isHolding, host.perform);
    } else if (drag?.target !== undefined) {
      host.perform({ kind: 'drop', ...pick, to: drag.target });
    } else if (!drag) {
      // An unsteady tap, or a tug at a card that cannot be lifted: a tap gives the move or the reason.
      host.perform({ kind: 'tap', ...pick });
    }
  }

  /** A click with no pointer behind it comes from Enter, Space or assistive technology. */
  #click(event: MouseEvent): void {
    const isFromPointer = event.detail && event.timeStamp - this.#releasedAt < CLICK_FOLLOWS_WITHIN_MS;
    const pick = !isFromPointer && this.#pickAt(event.target as Element);
    if (!pick) return;
    this.#taps.forget();
    this.#host.perform({ kind: 'press', pile: pick.pile, count: 1 });
  }
}
