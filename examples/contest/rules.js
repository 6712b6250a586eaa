// The rules of the contest. The page and the server both read them, so they cannot disagree.

export const TIME_ZONE = 'Europe/London';

/** The editor's own deals. Every other day has the game's usual daily. */
export const PICKS = new Map([
  ['2026-12-27', 617],
  ['2027-01-01', 1941],
  ['2027-01-03', 10692],
  ['2027-02-14', 214],
  ['2027-03-28', 178],
  ['2027-06-21', 6182],
  ['2027-10-31', 31465],
  ['2027-12-25', 1225],
]);

export const LONGEST_NAME = 24;

/** Today at the newspaper, as `YYYY-MM-DD`, which is how Swedish writes a date. */
export const today = () => new Date().toLocaleDateString('sv', { timeZone: TIME_ZONE });

export const dayName = (date) =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

const yesterday = () => new Date(Date.parse(today()) - 86_400_000).toISOString().slice(0, 10);

/** Yesterday stays open, for the reader who began before midnight. */
export const isOpen = (date) => date === today() || date === yesterday();
