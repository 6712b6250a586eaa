import type { Part } from './part.js';

export const SHOULDERS: Part = { symmetric: true, robe: 'M0 65h9q28 3 29 29H0', neck: 'M0 58h7v9q-2 6-7 7' };
export const GOWN: Part = {
  symmetric: true,
  robe: 'M0 68h16q18 3 20 26H0',
  neck: 'M0 58h6q0 9 10 10-3 13-16 13',
};

export const ERMINE_CAPE: Part = {
  symmetric: true,
  collar: 'M0 63h12q18 3 23 15-15 10-35 10',
  dots: 'M19 70v1m8 4v1m-11 3v1',
};
export const CHAIN_OF_OFFICE: Part = {
  symmetric: true,
  collar: 'M10 63l15 4q-2 14-8 27H9q4-15 1-31',
  gold: 'M0 80a5 5 0 0 1 0 10M4 82l7-6v4l-6 4',
  dots: 'M18 71v1m-2 8v1m-2 7v1',
};
export const SASH: Part = {
  trim: 'M-26 70l16-5q12 18 34 29H0q-16-8-26-24',
  gold: 'M-18 67a5 5 0 1 0 1 0z',
  line: 'M-13 78q10 11 24 16',
  pearls: 'M-28 86h0m8 3h0m34-12h0m7 5h0',
};
export const STOLE: Part = {
  symmetric: true,
  trim: 'M0 70h14v24H0',
  gold: 'M15 65l9 3-2 26h-9z',
  dots: 'M19 73h0m-.5 7h0m-.5 7h0',
};
export const STANDING_COLLAR: Part = {
  symmetric: true,
  trim: 'M8 72L14 44q7 3 14-2-2 6 2 10-4 4-2 9-8 11-20 11',
  gold: 'M0 81q13 0 16-13l4 1Q17 83 5 85l-5 9',
  dots: 'M0 73h0m4-1h0m3-3h0',
};
export const PEARL_BODICE: Part = {
  symmetric: true,
  trim: 'M0 78h13l-5 16H0',
  collar: 'M0 81q13 0 16-13l6 2q1 6-4 7 0 6-6 5-2 6-7 3-2 3-5 2',
  gold: 'M0 73q6-1 8-6 0 7-6 8l-2 4',
};
export const RUFF: Part = {
  symmetric: true,
  collar: 'M0 58h17q8 1 5 6 3 6-4 6 0 6-7 4-2 5-7 2l-4 1',
  line: 'M11 59l11 5M9 61l9 9M6 62l5 12M2 64l2 12',
  gold: 'M0 81l5 6-5 6m15-12l3 4-3 4-3-4z',
};
export const LACED_BODICE: Part = {
  symmetric: true,
  collar: 'M0 78q7 0 10-4L7 94H0',
  line: 'M-8 81l16 6-15 6',
};
export const ARMOUR: Part = {
  symmetric: true,
  collar: 'M0 66l10-3 3 7q-5 7-13 7M18 67q17 3 19 19-16 1-19-19',
  gold: 'M0 85l15-7v5L0 90',
  line: 'M21 77q5-4 10-3',
};
export const STRIPED_DOUBLET: Part = {
  symmetric: true,
  trim: 'M15 66l6 2q4 10 3 26h-6q1-16-3-28M5 72h5l1 22H5z',
  collar: 'M0 70l8-7 5 4-5 10z',
  pearls: 'M0 79h0m0 6h0m0 6h0',
};
export const LACE_AND_BALDRIC: Part = {
  collar: 'M0 67l-8-4-14 5q3 13 17 11l5-12 5 12q14 2 17-11L8 63z',
  gold: 'M-31 75l5-4q10 15 30 23H-9q-14-7-22-19',
};
export const DAGGED_HOOD: Part = {
  symmetric: true,
  trim: 'M0 64h11l16 6-1 9-7-3-2 9-7-4-4 8-6-5',
  dots: 'M0 78h0',
};
