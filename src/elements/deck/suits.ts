import { html, svg, type TemplateResult } from 'lit';

// Each suit fills a 40-unit square around the origin. The club's deep notches tell it from the spade when tiny.
const CLUB = 'M-2 0l-4-4a9 9 0 1 1 12 0L2 0l5-3a9 9 0 1 1-4 12L1 6q1 10 6 14H-7q5-4 6-14l-2 3A9 9 0 1 1-7-3z';
const DIAMOND = 'M0-20Q7-9 16 0 7 9 0 20-7 9-16 0-7-9 0-20z';
const HEART = 'M0 19C-6 9-19 2-19-8c0-12 16-14 19-2 3-12 19-10 19 2C19 2 6 9 0 19z';
const SPADE = 'M0-20C5-11 17-5 17 5c0 10-12 12-16 3q1 8 6 12H-7q5-4 6-12c-4 9-16 7-16-3C-17-5-5-11 0-20z';
const OUTLINES = [CLUB, DIAMOND, HEART, SPADE];

/** A suit centred on `x`, `y`. A negative `scale` turns it upside down. */
export const pip = (suit: number, x: number, y: number, scale: number): TemplateResult =>
  svg`<path transform="translate(${x} ${y})scale(${scale})" fill="currentColor" d=${OUTLINES[suit]} />`;

export const suitIcon = (suit: number, className: string): TemplateResult =>
  html`<svg class=${className} viewBox="0 0 40 40">${pip(suit, 20, 20, 0.98)}</svg>`;
