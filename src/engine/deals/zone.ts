import { type Day, dayAt } from './day.js';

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
