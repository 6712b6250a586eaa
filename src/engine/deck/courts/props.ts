import type { Part } from './part.js';

const STAFF = 'M31 40h3v54h-3z';

export const HAND: Part = { hand: 'M29 78h6q4 5 0 11h-6q-4-5 0-11', line: 'M32 82h4m-4 3h4' };

export const SWORD: Part = {
  linen: 'M29 72V16l4-9 4 9v56',
  gold: 'M24 72h17v4h-6v17h-4V76h-7z',
  line: 'M33 18v50',
};
export const SCEPTRE: Part = {
  gold: 'M31 94V40l-4-3 3-3c-9-7 0-10 3-19 3 9 11 12 2 19l3 3-4 3v54z',
  jewel: 'M33 26c4-4 6 2 0 6-6-4-4-10 0-6',
};
export const AXE: Part = {
  gold: 'M31 94V14l2-5 1 5v80z',
  linen: 'M34 22q4 0 6-5v22q-2-5-6-5M31 24q-3 0-6-4-4 8 0 16 3-4 6-4',
};
export const ORB: Part = {
  gold: 'M32 60a9 9 0 1 0 1 0h1v-5h4v-3h-4v-4h-3v4h-4v3h4v5',
  line: 'M24 68q8 4 17 0m-8-7v9',
};
export const KEY: Part = {
  gold: 'M34 94V73a6 6 0 0 0 0-12V36h6v-4h-3v-3h3v-4h-6v-4h-3v40a6 6 0 0 0 0 12v21z',
  dots: 'M32.5 67h0',
};
export const ROSE: Part = {
  velvet: 'M33 40q6-2 6 4 4 5-1 8-2 5-6 2-6 1-6-5-2-7 7-9',
  gold: 'M33 68q0-8 8-9 0 8-8 9M32 45a2 2 0 1 0 1 0z',
  line: 'M32 54q2 12 0 24',
};
export const FAN: Part = {
  linen: 'M32 78L22 55q10-9 20 0z',
  gold: 'M22 55q10-9 20 0l-2 4q-8-7-16 0z',
  line: 'M28 56l4 22 4-22',
};
export const LILY: Part = {
  linen: 'M33 50q-8-2-8-14l5 4 3-8 3 8 5-4q0 12-8 14',
  gold: 'M33 72q0-10 8-14 0 10-8 14',
  line: 'M33 50v28',
};
export const SPEAR: Part = {
  gold: STAFF,
  linen: 'M32.5 8q10 18 0 26-10-8 0-26v26',
  velvet: 'M31 34h3l4 10H27z',
};
export const LUTE: Part = {
  gold: 'M30 32h5v26c12 14 7 23-3 23s-14-9-2-23z',
  line: 'M30 44h5m-5 5h5m-5 5h5m-6 20h7m-4-10a3 3 0 1 0 1 0z',
  dots: 'M28 35h0m9 0h0m0 4h0m-9 0h0',
};
export const PENNANT: Part = { gold: STAFF, velvet: 'M32 42h9v24l-4-5-5 5z', linen: 'M32.5 28l3 8-3 5-3-5z' };
export const ARROW: Part = {
  linen: 'M33 16l5 13-5-2-5 2z',
  gold: 'M33 54l5 5v12l-5-4-5 4V59z',
  line: 'M33 27v51',
};
