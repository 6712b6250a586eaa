import type { Part } from './part.js';

const CHEEKS = 'M-8 50h0m19 0h0';

export const OVAL_FACE: Part = { face: 'M-14 26v17q1 16 15 20 13-5 14-20V26', blush: CHEEKS };
export const SQUARE_FACE: Part = { face: 'M-15 26v22q2 14 16 15 13-1 14-15V26', blush: CHEEKS };
export const PROFILE: Part = {
  face: 'M-13 26v22q4 13 20 15 7 0 6-7l1-5 5-2-6-10V26',
  blush: 'M3 50h0',
  line: 'M2 37q4-2 8 0M2 42q4-3 8-1m3 14q-4 1-6-1',
  dots: 'M7 42h0',
};

const LIDS = 'M-10 42q4-3 8 0m7 0q4-3 7 0';
const PUPILS = 'M-5 42h0m14 0h0';
const ARCHED_BROWS_AND_NOSE = 'M-10 37q4-3 8-1m14 0q-9-3-9 4l2 9-3 1';

export const BRIGHT_EYES: Part = { line: LIDS + ARCHED_BROWS_AND_NOSE, dots: PUPILS };
export const SIDELONG_EYES: Part = { line: LIDS + ARCHED_BROWS_AND_NOSE, dots: 'M-7 42h0m14 0h0' };
export const STERN_EYES: Part = { line: LIDS + 'M-11 36l9 2m14-2l-9 2 3 11-4 1', dots: PUPILS };
export const LOWERED_EYES: Part = { line: 'M-10 41q4 4 8 0m7 0q4 4 7 0' + ARCHED_BROWS_AND_NOSE };
export const WINK: Part = { line: LIDS + ARCHED_BROWS_AND_NOSE, dots: 'M9 42h0' };

export const SMILE: Part = { line: 'M-4 54q5 5 11 0' };
export const LIPS: Part = { lips: 'M-3 55q3-3 5-1 2-2 4 1-4 5-9 0' };

export const LONG_BEARD: Part = {
  symmetric: true,
  hair: 'M0 51q7-2 10 3 5-6 4-24h4q7 34-18 57',
  line: 'M0 55q6 5 13 3M9 63q-1 7-4 11',
};
export const CURLY_BEARD: Part = {
  symmetric: true,
  hair: 'M0 51q7-2 9 2 6-3 5-23h4q7 5 3 10 6 6 0 11 3 8-5 10-1 8-9 7-3 4-7 3',
  linen: 'M0 56h5q-2 4-5 4',
};
export const FORKED_BEARD: Part = {
  symmetric: true,
  hair: 'M0 51q7-2 10 2 5-3 4-23h4q5 30-8 50l-10-8',
  linen: 'M0 56h5q-2 4-5 4',
  line: 'M10 62q1 6 0 11',
};
export const POINTED_BEARD: Part = {
  hair: 'M-14 28H0q-4 24 5 24l9-1q0 14 6 22-22-1-27-17-13 4-13-6z',
  linen: 'M7 55h7v3q-5 0-7-3',
};
export const MOUSTACHE: Part = {
  symmetric: true,
  hair: 'M0 51q5-1 8 2 4 1 6-3 0 8-14 3m0 8h3l-3 8',
  line: 'M0 58q3 0 4-1',
};

export const WAVES: Part = {
  mane: 'M0 18c24 0 19 20 23 30s8 20-3 26h-40c-13-6-7-16-4-26S-24 18 0 18',
  hair: 'M-15 25q-5 10-2 21 2-11 10-13l8-5q5 4 10 5 5 3 7 13 3-12-3-21',
  line: 'M-19 44c1 10-7 14-2 22m40-20c0 8 5 12 2 18',
};
export const BOB: Part = { symmetric: true, hair: 'M0 20q19 0 19 20l3 19q-6 3-11 0 4-10 2-26H0' };
export const CLOUD: Part = {
  symmetric: true,
  mane: 'M0 13q8-3 12 3 9 0 9 8 7 4 3 11 4 8-3 11 0 7-8 7H0',
  hair: 'M0 24h15v15q-3-8-15-8',
};
export const BRAIDS: Part = {
  symmetric: true,
  hair: 'M0 20q18 0 18 24 4 5 0 9 5 5 1 9 5 5 1 9 4 5-1 9l3 8h-9l3-8q-5-4-1-9-5-4-1-9-4-4 0-9V38Q5 34 0 29',
};
export const PAGEBOY: Part = {
  hair: 'M-16 26h30v7H1q-4 10-2 22-2 8-15 7-9-2-4-12z',
  line: 'M-7 38q-3 12-2 18',
};
export const RINGLETS: Part = { symmetric: true, hair: 'M14 28h5q5 7 2 12 6 5 2 10 5 9-4 12-7 0-5-8z' };
export const TOUSLE: Part = { hair: 'M-16 26h32l2 14-6-7-5 2-3-3-6 3-3-3-7 5-3 13-6-3 2-5-4-2z' };
