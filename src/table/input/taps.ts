import type { Gesture, PickedCards } from '../../engine/rules/gesture.js';
import { type Contact, isDoubleTap, isSoonAfter } from './double-tap.js';

/** Where and when a pointer landed, and on what. */
export interface Tap extends PickedCards, Contact {
  readonly liftedAt?: number;
}

/** What a quick further tap means, after each kind of tap. */
type FollowUp = 'pair' | 'fresh' | 'echo' | 'echoThenPair';

/** Tells single taps from double ones. `dblclick` is unreliable by touch, and knows nothing of piles. */
export class TapReader {
  #last?: Tap & { next: FollowUp };

  /** `perform` returns whether the gesture made a move; `holding` is whether cards are picked up. */
  read(tap: Tap, holding: boolean, perform: (gesture: Gesture) => boolean): void {
    const { pile, count, liftedAt = tap.time } = tap;
    const last = this.#last && isSoonAfter(this.#last, tap) ? this.#last : undefined;
    const isSameSpot = last && isDoubleTap(last, tap);
    const isSameCard = last?.pile === pile && last.count === count;
    let next: FollowUp;

    if (last?.next === 'pair' && (isSameSpot || isSameCard)) {
      // The first tap was aimed. The second may have drifted onto a neighbour.
      next = perform({ kind: 'play', pile: last.pile, count: last.count }) ? 'echoThenPair' : 'fresh';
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
    const isEcho = next === 'echo' && last?.next === 'echo' && isSameSpot;
    this.#last = { ...tap, next, time: isEcho ? last.time : liftedAt };
  }

  /** Anything else that the player does ends a pair. */
  forget(): void {
    this.#last = undefined;
  }
}
