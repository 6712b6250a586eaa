/** A rank as pen strokes, so that a picture needs no font. Each is `RANK_HEIGHT` tall, from the origin. */
export interface RankGlyph {
  readonly width: number;
  readonly path: string;
}

export const RANK_HEIGHT = 18;

/** From the ace to the king. */
export const RANK_GLYPHS: readonly RankGlyph[] = [
  { width: 14, path: 'M0 18L7 0l7 18M2.6 12.6h8.8' },
  { width: 11, path: 'M.3 4.4C1-1.6 11-1.4 10.7 5 10.5 9.5 2 12 .3 18H11' },
  {
    width: 11,
    path: 'M.6 3.2C2.8-1.5 10.6-.9 10.3 4.4 10.1 7.4 7.5 8.6 5 8.6 8.5 8.6 11 10 11 13.3 11 19.2 2 19.5 .2 14.6',
  },
  { width: 12.5, path: 'M9.5 18V0L0 13h12.5' },
  { width: 11, path: 'M10.2 0h-8L1 8.6C5 5.2 11 6.8 11 12.2 11 19.2 2.2 19.6 .3 14.8' },
  { width: 11, path: 'M10 2.2C7-1.8 0-.6 0 9.5v3a5.5 5.5 0 0 0 11 0 5.5 5.3 0 0 0-11 0' },
  { width: 11, path: 'M0 0h11Q4.8 8.5 3.8 18' },
  {
    width: 11,
    path: 'M5.5 8.4a4.7 4.2 0 0 1 0-8.4 4.7 4.2 0 0 1 0 8.4 5.5 4.8 0 0 0 0 9.6 5.5 4.8 0 0 0 0-9.6',
  },
  { width: 11, path: 'M1 15.8C4 19.8 11 18.6 11 8.5v-3a5.5 5.5 0 0 0-11 0 5.5 5.3 0 0 0 11 0' },
  { width: 19, path: 'M-.5 2.5L3 0v18M9 6.5c0-8.6 10-8.6 10 0v5c0 8.6-10 8.6-10 0z' },
  { width: 9, path: 'M9 0v13c0 6.6-9 6.6-9 .8' },
  { width: 15, path: 'M7.3 0a7.3 9 0 0 0 0 18 7.3 9 0 0 0 0-18M9 13l6 6.5' },
  { width: 12, path: 'M0 0v18M11.5 0L0 11.5m4.3-3.9L12 18' },
];
