import { html, type TemplateResult } from 'lit';

// Each suit fills a 40-unit square around the pen. The club's deep notches tell it from the spade when tiny.
// All commands are relative, and only what is not a length follows a comma, so that `pip` can scale them.
const CLUB =
  'm-2 0l-4-4a9 9,0,1,1 12 0l-4 4 5-3a9 9,0,1,1-4 12l-2-3q1 10 6 14h-14q5-4 6-14l-2 3a9 9,0,1,1-4-12z';
const DIAMOND = 'm0-20q7 11 16 20-9 9-16 20-7-11-16-20 9-9 16-20z';
const HEART = 'm0 19c-6-10-19-17-19-27 0-12 16-14 19-2 3-12 19-10 19 2 0 10-13 17-19 27z';
const SPADE = 'm0-20c5 9 17 15 17 25 0 10-12 12-16 3q1 8 6 12h-14q5-4 6-12c-4 9-16 7-16-3 0-10 12-16 17-25z';
const OUTLINES = [CLUB, DIAMOND, HEART, SPADE];

/**
 * Path data for a suit centred on `x`, `y`. A negative `scale` turns it upside down. Scaled here, because
 * every SVG transform on the table adds to the cost of every frame.
 */
export const pip = (suit: number, x: number, y: number, scale: number): string =>
  `M${x} ${y}${OUTLINES[suit].replace(/(?<!,)\d+|-\d+/g, (length) => ` ${(+length * scale).toFixed(2)}`)}`;

export const suitIcon = (suit: number, className: string): TemplateResult =>
  html`<svg class=${className} viewBox="0 0 40 40">
    <path fill="currentColor" d=${'M20 20' + OUTLINES[suit]} />
  </svg>`;
