// Stamps put a player's games in order. They are a hybrid logical clock: the device's time, or the latest stamp
// plus one if that is greater, so they rise whatever the device's clock does.
import { type Check, isCount } from './fields.js';

/** The format's bound on stamps and counters. */
export const isStamp: Check = (value) => isCount(value) && (value as number) < 2 ** 52;

/** Beyond the year 20,000. Believing a later stamp could leave no room to count on from it. */
const LAST_BELIEVED = 7e14;

export const isBelievable = (stamp: number): boolean => stamp <= LAST_BELIEVED;

const stampAt = (time: number): number => Math.min(Math.max(time, 1), LAST_BELIEVED / 2);

export const stampAfter = (latest: number, now: number): number => Math.max(latest + 1, stampAt(now));

/** The stamp, or if it cannot be believed, that of `time`. */
export const believed = (stamp: number, time: number | null = null): number =>
  isBelievable(stamp) ? stamp : stampAt(time ?? 0);
