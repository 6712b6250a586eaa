import type { Card } from '../../engine/rules/card.js';
import type { Gesture } from '../../engine/rules/gesture.js';
import { refuseLift } from '../../engine/rules/move.js';
import { type Spot, spotAt } from './aim.js';
import { claimGestures } from './claim.js';
import { type PlayableTable, type Drag, dragOf } from './drag.js';
import { contains, distance, type Point } from '../../engine/geometry/geometry.js';
import { toTableSpace, unreportedZoom } from './table-space.js';
import { TapReader } from './taps.js';

export interface PointerHost {
  readonly table: HTMLElement;
  /** See `toTableSpace`. */
  marks(): Iterable<Element>;
  /** Nothing while the table takes no input. */
  board(): PlayableTable | undefined;
  /** Returns whether the gesture made a move. */
  perform(gesture: Gesture): boolean;
  /** With no drag, the cards are let go. */
  showDrag(drag?: Drag): void;
  /** Shows a covered card whole, or stops doing so. */
  showWhole(card?: Card): void;
}

interface Press extends Spot {
  readonly down: PointerEvent;
  readonly grip: Point;
  readonly canLift: boolean;
  readonly holdTimer?: number;
  /** It has gone too far to be an unsteady tap. */
  hasStrayed?: boolean;
  drag?: Drag;
}

/** A card follows the pointer well before a slip becomes a drag, or it would feel stuck. */
const FOLLOW_AFTER_PX = 5;
const LONGEST_SLIP_PX = 20;
const HOLD_MS = 400;
const CLICK_FOLLOWS_WITHIN_MS = 600;
const RIGHT_BUTTON = 2;

const isPile = (target: EventTarget | null): boolean => (target as Element).localName === 'button';

/** Whether a press goes on, and the pointer that has just landed is ignored. */
function outranks({ down, card, drag }: Press, second: PointerEvent): boolean {
  // Each kind of pointer has one primary, so the press has ended unheard.
  if (second.isPrimary && second.pointerType === down.pointerType) return false;
  // A hand that only rests on the table must not lock out its pen, or the other hand.
  return !!drag || (card !== undefined && second.pointerType !== 'pen');
}

/** Turns touch, mouse and pen on the table into gestures. */
export class PointerInput {
  readonly #host: PointerHost;
  readonly #taps = new TapReader();
  #press?: Press;
  #zoom = 1;
  #releasedAt = -Infinity;
  /** These two describe the latest press, and outlast it, as the browser's events for it do. */
  #isClaimed = false;
  #wasOnCard = false;

  constructor(host: PointerHost) {
    this.#host = host;
    const { table } = host;
    const abandon = (event: PointerEvent): unknown => this.#isPressing(event) && this.cancel();
    table.addEventListener('pointerdown', (event) => this.#down(event));
    // Until a drag captures the pointer, it can leave the table in one flick, or be let go unheard.
    for (const type of ['pointermove', 'pointerleave'] as const) {
      table.addEventListener(type, (event) =>
        event.buttons || !event.isTrusted ? this.#move(event) : abandon(event),
      );
    }
    table.addEventListener('pointerup', (event) => this.#up(event));
    table.addEventListener('pointercancel', abandon);
    table.addEventListener('lostpointercapture', (event) => event.target === table && abandon(event));
    // A right-click and a long press both have a meaning on a card.
    table.addEventListener('contextmenu', (event) => this.#wasOnCard && event.preventDefault());
    claimGestures(table, () => this.#isClaimed);
  }

  /** Lets go of whatever is pressed, and returns whether anything was being dragged. */
  cancel(): boolean {
    const press = this.#press;
    if (!press) return false;
    this.#press = undefined;
    clearTimeout(press.holdTimer);
    this.#host.showWhole();
    if (press.drag) this.#host.showDrag();
    return !!press.drag;
  }

  /** False for a click that comes from Enter, Space or assistive technology. */
  hasAnswered(click: MouseEvent): boolean {
    if (click.detail && click.timeStamp - this.#releasedAt < CLICK_FOLLOWS_WITHIN_MS) return true;
    this.#taps.forget();
    return false;
  }

  #isPressing(event: PointerEvent): boolean {
    return event.pointerId === this.#press?.down.pointerId;
  }

  #pointOf({ x, y }: PointerEvent): Point {
    return toTableSpace(this.#host.marks(), { x: x / this.#zoom, y: y / this.#zoom });
  }

  #down(down: PointerEvent): void {
    if (this.#press && outranks(this.#press, down)) return;
    this.cancel();
    this.#isClaimed = this.#wasOnCard = false;
    const host = this.#host;
    const board = host.board();
    // A real pointer lands on something inside a pile. Screen readers aim theirs at the button, and a click follows.
    if (!board || isPile(down.target)) return;
    this.#zoom = unreportedZoom(host.table);
    const grip = this.#pointOf(down);
    const spot = spotAt(board.layout, board.position, grip);
    if (!spot) return void host.perform({ kind: 'cancel' });

    const { pick, card } = spot;
    this.#wasOnCard = card !== undefined;
    const canLift = this.#wasOnCard && (board.editing || !refuseLift(board.position, pick.pile, pick.count));
    // A pile that is tapped to take the pick must not lose that tap to the page's scrolling.
    this.#isClaimed = canLift || (!!board.pick && contains(board.layout.piles.get(pick.pile)!.box, grip));
    if (down.button === RIGHT_BUTTON && this.#wasOnCard) {
      this.#taps.read({ ...pick, x: down.x, y: down.y, time: down.timeStamp }, false, () =>
        host.perform({ kind: 'play', ...pick }),
      );
    } else if (!down.button) {
      const holdTimer = pick.count > 1 ? setTimeout(() => host.showWhole(card), HOLD_MS) : undefined;
      this.#press = { ...spot, down, grip, canLift, holdTimer };
    }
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
    const board = this.#host.board();
    if (!board || !this.#isPressing(event)) return;
    const press = this.#press!;
    const travelled = distance(event, press.down);
    if (travelled > LONGEST_SLIP_PX && !press.hasStrayed) {
      press.hasStrayed = true;
      clearTimeout(press.holdTimer);
      this.#host.showWhole();
      this.#taps.forget();
      if (press.canLift) {
        this.#capture(event);
        this.#host.perform({ kind: 'cancel' });
      }
    }
    if (press.canLift && (press.drag || travelled > FOLLOW_AFTER_PX)) {
      press.drag = dragOf(board, press.pick, press.grip, this.#pointOf(event));
      this.#host.showDrag(press.drag);
    }
  }

  #up(event: PointerEvent): void {
    this.#releasedAt = isPile(event.target) && !this.#press ? -Infinity : event.timeStamp;
    this.#move(event);
    if (!this.#isPressing(event)) return;
    const host = this.#host;
    const { pick, card, down, drag, hasStrayed } = this.#press!;
    const board = host.board();
    const wasLook = pick.count > 1 && event.timeStamp - down.timeStamp > HOLD_MS;
    this.cancel();

    if (hasStrayed) {
      // A tug at a card that cannot be lifted is refused as a drop is, with the reason.
      const to = drag ? drag.target : card === undefined ? undefined : pick.pile;
      if (to !== undefined) host.perform({ kind: 'drop', ...pick, to });
    } else if (board?.editing) {
      host.perform({ kind: 'tap', ...pick });
    } else if (!wasLook && (card !== undefined || board?.pick)) {
      const tap = { ...pick, x: down.x, y: down.y, time: down.timeStamp, liftedAt: event.timeStamp };
      this.#taps.read(tap, !!board?.pick, host.perform);
    }
  }
}
