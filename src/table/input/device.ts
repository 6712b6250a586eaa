/** A phone or a tablet, whose player has no use for tips on keys or the right button. */
export const isTouchOnly = (): boolean =>
  matchMedia('(pointer: coarse) and (not (any-pointer: fine))').matches;
