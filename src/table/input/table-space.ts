import { minus, type Point } from '../../engine/geometry/geometry.js';

/** The table holds three empty marks: at its corner, and this many of its pixels across and down from there. */
const MARK_DISTANCE = 100;

/**
 * Brings a point of the window into the table's coordinates, however the page scales or rotates the table.
 * Measured afresh each time, since the page can move under a drag.
 */
export function toTableSpace(marks: Iterable<Element>, onScreen: Point): Point {
  const [corner, ...ends] = [...marks].map((mark) => mark.getBoundingClientRect());
  const [across, down] = ends.map((end) => minus(end, corner));
  const axes = [across.x, across.y, down.x, down.y].map((length) => length / MARK_DISTANCE);
  return new DOMMatrix([...axes, corner.x, corner.y]).inverse().transformPoint(onScreen);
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
  const sizeAt = (factor: number): number => {
    probe.style.cssText = `position:absolute;width:8px;height:8px;zoom:${factor}`;
    return probe.getBoundingClientRect().width;
  };
  const isReported = sizeAt(2) > 1.5 * sizeAt(1);
  probe.remove();
  return isReported ? 1 : zoom;
}
