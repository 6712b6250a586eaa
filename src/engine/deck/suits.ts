import { scalePath } from './path.js';

// Each suit fills a 40-unit square around the pen, in relative commands, so that it can be drawn anywhere.
// The club's deep notches tell it from the spade when tiny.
const CLUB = 'm-3-2a9.5 9.5 0 1 1 6 0a9.5 9.5 0 1 1-1.5 9q1 9 6 13h-15q5-4 6-13a9.5 9.5 0 1 1-1.5-9z';
const DIAMOND = 'm0-20q7 11 16 20-9 9-16 20-7-11-16-20 9-9 16-20z';
const HEART = 'm0 19c-6-10-19-17-19-27 0-12 16-14 19-2 3-12 19-10 19 2 0 10-13 17-19 27z';
const SPADE = 'm0-20c5 9 17 15 17 25 0 10-12 12-16 3q1 8 6 12h-14q5-4 6-12c-4 9-16 7-16-3 0-10 12-16 17-25z';
export const OUTLINES = [CLUB, DIAMOND, HEART, SPADE];

/** Path data for a suit centred on the pen. A negative `scale` turns it upside down. */
export const suitOutline = (suit: number, scale: number): string => scalePath(OUTLINES[suit], scale, scale);
