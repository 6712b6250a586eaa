/** A UTC day, counted from 2000-01-01. */
export type Day = number;

export const DAY_MS = 86_400_000;
const FIRST_DAY_MS = Date.UTC(2000, 0, 1);

export const dayAt = (time: number): Day => Math.floor((time - FIRST_DAY_MS) / DAY_MS);
export const startOf = (day: Day): number => FIRST_DAY_MS + day * DAY_MS;
/** From 0 for Monday to 6 for Sunday. Day 0 was a Saturday. */
export const weekdayOf = (day: Day): number => (day + 5) % 7;
export const formatDay = (day: Day): string => new Date(startOf(day)).toISOString().slice(0, 10);

/** Reads `YYYY-MM-DD`, if it is a real date from 2000 on. */
export function parseDay(text: unknown): Day | undefined {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return;
  const day = dayAt(Date.parse(text));
  // Date.parse rolls February 30 over into March.
  return day >= 0 && formatDay(day) === text ? day : undefined;
}
