import { distance, type Point } from '../../engine/geometry/geometry.js';

/** A pointer touching down or lifting, in the window's pixels. */
export interface Contact extends Point {
  readonly time: number;
}

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

export const isSoonAfter = (lift: Contact, landing: Contact): boolean =>
  landing.time - lift.time <= DOUBLE_TAP_MS;

/** Whether a pointer that lands here is the second half of a double-tap, on the table or on a button. */
export const isDoubleTap = (lift: Contact, landing: Contact): boolean =>
  isSoonAfter(lift, landing) && distance(lift, landing) <= DOUBLE_TAP_PX;
