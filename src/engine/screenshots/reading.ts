/** RGBA pixels, row by row, as in an `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A table as a picture shows it: always the 52 cards, once each, as text such as `TD`. */
export interface Reading {
  /** Empty cells are left out. */
  cells: string[];
  /** The top card of each suit that has begun. */
  foundations: string[];
  /** Eight lists from the left, buried card first. */
  cascades: string[][];
  /** The cards that a person should check. */
  doubtful: string[];
}

/** A rectangle in a picture's own pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the solver's page gets, which marks cards in the picture too. */
export interface LocatedReading extends Reading {
  /** The part that shows of each card that was seen. */
  boxes: Record<string, Area>;
}

export const MOST_PIXELS = 40_000_000;

/** Why a picture cannot be read, as a key that a page can word in any language. */
export interface Refusal {
  readonly key: 'noTableInPicture' | 'pictureTooLarge';
}

/** A picture shows no FreeCell table, or is too large. The message gives the cause. */
export class ScreenshotError extends Error {
  override name = 'ScreenshotError';

  constructor(
    readonly key: Refusal['key'],
    message: string,
  ) {
    super(message);
  }
}
