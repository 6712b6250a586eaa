import type { Part } from './part.js';

export const SPIKED_CROWN: Part = {
  symmetric: true,
  gold: 'M0 32h17l5-22-8 10-3-13-6 12-5-14',
  line: 'M0 26h18',
  jewel: 'M0 18a2 2 0 0 1 0 5',
  dots: 'M0 29h0m6 0h0m6 0h0',
};
export const ARCHED_CROWN: Part = {
  symmetric: true,
  velvet: 'M0 13c20-8 27 4 16 14H0',
  gold: 'M0 4h2v3h3v3H2l1 16H0',
  linen: 'M0 25h17q4 4 0 8H0',
  dots: 'M4 29h0m9 0h0',
  pearls: 'M8 14h0m6 0h0m4 4h0',
};
export const TOWER_CROWN: Part = {
  symmetric: true,
  gold: 'M0 32h17l3-22h-7v6H5V8H0',
  jewel: 'M0 20a2 2 0 0 1 0 8m11-6a2 2 0 1 0 1 0z',
};
export const JEWELLED_TURBAN: Part = {
  linen: 'M-18 35c-12-16 2-20 17-20s26 6 16 18q-18-3-33 2',
  gold: 'M-12 18l-3-11 8 4 6-7 5 7 9-4-3 11q-11-3-22 0M10 21l4 5-4 6-4-6z',
  line: 'M-20 29q12-7 26-4M-20 22q8-1 13 2',
};
export const STAR_TIARA: Part = {
  symmetric: true,
  gold: 'M0 26q9 0 16 3l6-14-9 6-1-12-7 10-5-15',
  jewel: 'M0 14c2 4 6 8 0 9',
};
export const PEARL_CORONET: Part = {
  symmetric: true,
  gold: 'M0 25q8 0 14 2l4-13q-7 6-9-2-5 6-9-3',
  velvet: 'M0 5a2 2 0 0 1 0 4m9-1a2 2 0 1 0 1 0zm9 2a2 2 0 1 0 1 0z',
  jewel: 'M0 18c4-4 6 2 0 5',
};
export const SUN_DIADEM: Part = {
  symmetric: true,
  gold: 'M0 28q11 0 17 6 5-19-17-28M16 49a3 4 0 1 0 1 0z',
  jewel: 'M0 12l4 6-4 6',
  pearls: 'M8 21h0m5 5h0',
};
export const VEIL_AND_CIRCLET: Part = {
  symmetric: true,
  trim: 'M0 17q21 0 22 22l6 31-16-2H0',
  gold: 'M0 27h17l2-14-6 6-4-4-4 4q3-7-5-12',
  dots: 'M0 22h0m10 1h0',
};
export const PLUMED_HELMET: Part = {
  velvet: 'M2 16C2 0-32 2-30 36q5-3 6-9l4 4q2-12 22-15',
  linen: 'M-17 35c-2-26 31-26 31-3l7 3H-1v15l-7 8-13-2q4-8 4-21',
  gold: 'M-17 30h31l7 5h-38zM-8 38a4 4 0 1 0 1 0z',
};
export const FEATHERED_BERET: Part = {
  velvet: 'M-16 30c-16-10 4-17 20-16s24 10 10 15z',
  gold: 'M-17 27h32v5h-32z',
  linen: 'M0 26Q-2 4-32 9q3 15 32 17',
  line: 'M0 26q-10-10-24-14',
};
export const BRIMMED_HAT: Part = {
  velvet: 'M-13 24l2-13q11-4 22 0l3 11q8-1 12-5 0 15-26 15-20 3-29-5z',
  gold: 'M-13 21l26-3 1 5-27 3z',
  linen: 'M-8 22C-6 2-36 4-33 22q8-8 25 0',
};
export const ARCHERS_CAP: Part = {
  velvet: 'M-19 31q2-16 12-21 16 5 24 19z',
  gold: 'M-20 34l-2-11 24 3 22 5z',
  linen: 'M-9 24Q-11 8-29 6q2 14 20 18',
};
