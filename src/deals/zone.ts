import { type Day, DAY_MS, dayAt } from './day.js';

/** A time zone, as the day that it is there at a given time. */
export type Zone = (time: number) => Day;

export const UTC: Zone = dayAt;

/** Takes an IANA name, or `local`. Throws RangeError for any other. */
export function zoneNamed(name: string): Zone {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone: name.toLowerCase() === 'local' ? undefined : name,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
  });
  return (time) => {
    const { year, month, day } = Object.fromEntries(
      format.formatToParts(time).map((part) => [part.type, +part.value]),
    );
    return dayAt(Date.UTC(year, month - 1, day));
  };
}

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
