/** A rectangle in pixels. `right` and `bottom` are just outside it, and any side may be a fraction. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const middleOf = (box: Box): number => (box.left + box.right) / 2;
export const areaOf = (box: Box): number => Math.max(0, widthOf(box)) * Math.max(0, heightOf(box));

export const intersection = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** From 0 for boxes that are apart to 1 for the same box. */
export function overlap(a: Box, b: Box): number {
  const shared = areaOf(intersection(a, b));
  return shared / (areaOf(a) + areaOf(b) - shared);
}

/** How much of the first box lies within the second, from 0 to 1. */
export const shareWithin = (a: Box, b: Box): number => areaOf(intersection(a, b)) / areaOf(a);

/** Scales a box about the origin, and then moves it. */
export const transform = (box: Box, scale: number, x = 0, y = 0): Box => ({
  left: box.left * scale + x,
  top: box.top * scale + y,
  right: box.right * scale + x,
  bottom: box.bottom * scale + y,
});
