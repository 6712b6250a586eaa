import { DAY_MS } from '../../engine/deals/day.js';
import type { Zone } from '../../engine/deals/zone.js';

const MINUTE_MS = 60_000;

/** When the next day begins. Found by halving, since a day with a clock change has 23 or 25 hours. */
export function nextMidnight(zone: Zone, now: number): number {
  const today = zone(now);
  let before = Math.floor(now / MINUTE_MS);
  let after = before + (2 * DAY_MS) / MINUTE_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (zone(middle * MINUTE_MS) > today) after = middle;
    else before = middle;
  }
  return after * MINUTE_MS;
}
