/** In the table's own pixels, which scrolling, zoom and scaled ancestors do not change. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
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

/** The CSS zoom that this browser leaves out of boxes, though not out of the pointer's place, as WebKit does. */
export function unreportedZoom(table: HTMLElement): number {
  let zoom = 1;
  for (
    let element: Element | undefined = table;
    element;
    element = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot).host
  ) {
    zoom *= +getComputedStyle(element).zoom || 1;
  }
  if (zoom === 1) return 1;

  const probe = table.appendChild(document.createElement('div'));
  const widthAt = (factor: number): number => {
    probe.style.cssText = `position:absolute;width:8px;zoom:${factor}`;
    return probe.getBoundingClientRect().width;
  };
  const isReported = widthAt(2) > 1.5 * widthAt(1);
  probe.remove();
  return isReported ? 1 : zoom;
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}
