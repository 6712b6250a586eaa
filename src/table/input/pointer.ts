import type { Card } from '../../engine/rules/card.js';
import type { Gesture } from '../../engine/rules/gesture.js';
import { refuseLift } from '../../engine/rules/move.js';
import { type Spot, spotAt } from './aim.js';
import { claimGestures } from './claim.js';
import { type PlayableTable, type Drag, dragOf } from './drag.js';
import { distance, type Point } from '../../engine/geometry/geometry.js';
import { toTableSpace, unreportedZoom } from './table-space.js';
import { TapReader } from './taps.js';

export interface PointerHost {
  readonly table: HTMLElement;
  /** See `toTableSpace`. */
  marks(): Iterable<Element>;
  /** The table's state, or nothing while it takes no input. */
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
  /** The farthest that the pointer has been from where it landed. */
  farthest: number;
  latest: Point;
  drag?: Drag;
}

/** A card follows the pointer well before a slip becomes a drag, or it would feel stuck. */
const FOLLOW_AFTER_PX = 5;
const LONGEST_SLIP_PX = 20;
const HOLD_MS = 400;
const CLICK_FOLLOWS_WITHIN_MS = 600;
const RIGHT_BUTTON = 2;

const isPile = (target: EventTarget | null): boolean => (target as Element).localName === 'button';

/** The pointer has gone too far for an unsteady tap. */
const hasStrayed = ({ farthest }: Press): boolean => farthest > LONGEST_SLIP_PX;

/** A card was lifted a little and then held there or brought back, which a tap that slips never does. */
const wasPutBack = ({ drag, down, farthest }: Press, up: PointerEvent): boolean =>
  !!drag && (up.timeStamp - down.timeStamp > HOLD_MS || distance(up, down) < farthest / 2);

/**
 * Turns touch, mouse and pen on the table into gestures. Of several pointers that are down together, the first to
 * drag or tap is the one that the player means. The others are a resting thumb or a palm.
 */
export class PointerInput {
  readonly #host: PointerHost;
  readonly #taps = new TapReader();
  /** By pointer id, in the order of landing. */
  readonly #presses = new Map<number, Press>();
  #zoom = 1;
  #releasedAt = -Infinity;
  /** These two flags describe the latest press, and outlast it, as the browser's events for it do. */
  #isClaimed = false;
  #wasOnCard = false;

  constructor(host: PointerHost) {
    this.#host = host;
    const { table } = host;
    const abandon = (event: PointerEvent): void => this.#release(this.#presses.get(event.pointerId));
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
    const presses = [...this.#presses.values()];
    for (const press of presses) this.#release(press);
    return presses.some(({ drag }) => drag);
  }

  /** Whether a click follows a pointer that was handled already. False for Enter, Space or assistive technology. */
  hasAnswered(click: MouseEvent): boolean {
    if (click.detail && click.timeStamp - this.#releasedAt < CLICK_FOLLOWS_WITHIN_MS) return true;
    this.#taps.forget();
    return false;
  }

  #release(press?: Press): void {
    if (!press) return;
    this.#presses.delete(press.down.pointerId);
    clearTimeout(press.holdTimer);
    this.#host.showWhole();
    if (press.drag) this.#host.showDrag();
  }

  #pointOf({ x, y }: PointerEvent): Point {
    return toTableSpace(this.#host.marks(), { x: x / this.#zoom, y: y / this.#zoom });
  }

  #down(down: PointerEvent): void {
    for (const press of this.#presses.values()) {
      // Each kind of pointer has one primary, so an earlier press of that kind has ended unheard.
      if (down.isPrimary && down.pointerType === press.down.pointerType) this.#release(press);
      else if (press.drag && hasStrayed(press)) return;
    }
    if (!this.#presses.size) this.#isClaimed = this.#wasOnCard = false;
    const host = this.#host;
    const board = host.board();
    // A real pointer lands on something inside a pile. Screen readers aim theirs at the button, and a click follows.
    if (!board || isPile(down.target)) return;
    this.#zoom = unreportedZoom(host.table);
    const grip = this.#pointOf(down);
    const spot = spotAt(board.layout, grip);
    if (!spot) return void host.perform({ kind: 'cancel' });

    const { pick, card, isOnPile } = spot;
    this.#wasOnCard = card !== undefined;
    const canLift = this.#wasOnCard && (board.editing || !refuseLift(board.position, pick.pile, pick.count));
    // A pile that is tapped to take the pick must not lose that tap to the page's scrolling.
    this.#isClaimed ||= canLift || (!!board.pick && isOnPile);
    if (down.button === RIGHT_BUTTON && this.#wasOnCard) {
      this.#taps.read({ ...pick, x: down.x, y: down.y, time: down.timeStamp }, false, () =>
        host.perform({ kind: 'play', ...pick }),
      );
    } else if (!down.button) {
      const holdTimer = pick.count > 1 ? setTimeout(() => host.showWhole(card), HOLD_MS) : undefined;
      this.#presses.set(down.pointerId, {
        ...spot,
        down,
        grip,
        canLift,
        holdTimer,
        farthest: 0,
        latest: down,
      });
    }
  }

  /**
   * Captures the pointer for a drag. A tap is not captured, since the browser's new hit test would delay its
   * answer.
   */
  #capture(event: PointerEvent): void {
    try {
      this.#host.table.setPointerCapture(event.pointerId);
    } catch {
      // Assistive technology sends events from pointers that cannot be captured.
    }
  }

  #move(event: PointerEvent): void {
    const board = this.#host.board();
    const press = this.#presses.get(event.pointerId);
    if (!board || !press) return;
    const hadStrayed = hasStrayed(press);
    press.latest = event;
    press.farthest = Math.max(press.farthest, distance(event, press.down));
    if (hasStrayed(press) && !hadStrayed) {
      clearTimeout(press.holdTimer);
      this.#host.showWhole();
      this.#taps.forget();
      if (press.canLift) {
        for (const other of this.#presses.values()) if (other !== press) this.#release(other);
        this.#capture(event);
        this.#host.perform({ kind: 'cancel' });
      }
    }
    // A resting thumb wobbles, so among several pointers only a clear drag lifts a card.
    const isLifted = this.#presses.size === 1 && press.farthest > FOLLOW_AFTER_PX;
    if (press.canLift && (press.drag || isLifted)) {
      press.drag = dragOf(board, press.pick, press.grip, this.#pointOf(event));
      this.#host.showDrag(press.drag);
    }
  }

  #up(event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    this.#releasedAt = isPile(event.target) && !press ? -Infinity : event.timeStamp;
    if (!press) return;
    // Measuring the table again would delay the answer, and the pointer is nearly always where it last moved to.
    if (distance(event, press.latest)) this.#move(event);
    const host = this.#host;
    const { pick, card, down, drag } = press;
    const board = host.board();
    const isLong = event.timeStamp - down.timeStamp > HOLD_MS;
    // A thumb that lifts while another finger is down has only been resting.
    if (this.#presses.size > 1 && (isLong || (card === undefined && !board?.pick)))
      return this.#release(press);
    this.cancel();

    if (hasStrayed(press)) {
      // A tug at a card that cannot be lifted is refused as a drop is, with the reason.
      const to = drag ? drag.target : card === undefined ? undefined : pick.pile;
      if (to !== undefined) host.perform({ kind: 'drop', ...pick, to });
    } else if (board?.editing) {
      host.perform({ kind: 'tap', ...pick });
    } else if (card !== undefined || board?.pick) {
      const wasLook = pick.count > 1 && isLong;
      if (wasLook || (board?.oneTap && wasPutBack(press, event))) return;
      const tap = { ...pick, x: down.x, y: down.y, time: down.timeStamp, liftedAt: event.timeStamp };
      this.#taps.read(tap, !!board?.pick, host.perform);
    }
  }
}
