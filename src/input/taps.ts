import type { Gesture, Pick } from '../rules/gesture.js';

export interface Tap extends Pick {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** What a quick further tap means, after each kind of tap. */
type FollowUp = 'pair' | 'fresh' | 'echo' | 'echoThenPair';

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 12;

/** Tells single taps from double ones. `dblclick` is unreliable by touch, and knows nothing of piles. */
export class TapReader {
  #last?: Tap & { next: FollowUp };

  /** `perform` returns whether the gesture made a move; `holding` is whether cards are picked up. */
  read(tap: Tap, holding: boolean, perform: (gesture: Gesture) => boolean): void {
    const { pile, count } = tap;
    const last = this.#last && tap.time - this.#last.time < DOUBLE_TAP_MS ? this.#last : undefined;
    const isSameSpot = last && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT_PX;
    let next: FollowUp;

    if (last?.next === 'pair' && last.pile === pile && last.count === count) {
      next = perform({ kind: 'home', pile, count }) ? 'echoThenPair' : 'fresh';
    } else if (isSameSpot && last.next.startsWith('echo')) {
      // The card has gone, and one tap too many must not act on the card that was under it.
      next = last.next === 'echo' ? 'echo' : 'pair';
    } else if (perform({ kind: 'tap', pile, count })) {
      // Without a pick, the tap alone moved the card: one-tap moves are on.
      next = holding ? 'fresh' : 'echo';
    } else {
      next = 'pair';
    }
    // An echo does not prolong the wait, or steady tapping down a cascade would move nothing.
    this.#last = {
      ...tap,
      next,
      time: next === 'echo' && last?.next === 'echo' && isSameSpot ? last.time : tap.time,
    };
  }

  /** Anything else that the player does ends a pair. */
  forget(): void {
    this.#last = undefined;
  }
}
