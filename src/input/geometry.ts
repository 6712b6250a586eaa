/** A box in the table's own pixels, which scrolling, zoom and scaled ancestors do not change. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Measures the table now, and returns a function that brings screen boxes into its coordinates. */
export function tableSpace(table: HTMLElement): (onScreen: Box) => Box {
  const { x, y, width, height } = table.getBoundingClientRect();
  const scaleX = width / table.offsetWidth || 1;
  const scaleY = height / table.offsetHeight || 1;
  return (box) => ({
    x: (box.x - x) / scaleX,
    y: (box.y - y) / scaleY,
    width: box.width / scaleX,
    height: box.height / scaleY,
  });
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}
