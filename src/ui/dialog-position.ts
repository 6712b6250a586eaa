import { clamp } from '../engine/geometry/geometry.js';

type Span = readonly [start: number, end: number];

/** Between a dialog and the edge of the window. */
const MARGIN = 6;
/** Panels are laid out for a window at least this high. */
const LEAST_HEIGHT = 280;

/** The part of `wanted` that lies within `limits`, grown about its middle to `length`. */
function fit(wanted: Span, length: number, [least, most]: Span): Span {
  const [start, end] = wanted.map((edge) => clamp(least, edge, most));
  if (start === end) return [least, most];
  const size = clamp(end - start, length, most - least);
  const from = clamp(least, (start + end - size) / 2, most - size);
  return [from, from + size];
}

/** The part of an element that is on the screen. Only an observer knows this across an iframe's edge. */
const visiblePart = (element: Element, view: typeof window): Promise<DOMRectReadOnly> =>
  new Promise((resolve) =>
    new view.IntersectionObserver(([entry], observer) => {
      observer.disconnect();
      resolve(entry.intersectionRect);
    }).observe(element),
  );

/** Resolves once the element has a box, which one under `display: none` has not. */
const laidOut = (element: Element, view: typeof window): Promise<void> =>
  new Promise((resolve) =>
    new view.ResizeObserver((_, observer) => {
      if (!element.getClientRects().length) return;
      observer.disconnect();
      resolve();
    }).observe(element),
  );

/** An open modal dialog that is not drawn would leave the whole page dead to taps, so it is closed. */
function closeWhenHidden(dialog: HTMLDialogElement, view: typeof window, signal: AbortSignal): void {
  // The dialog is fixed in its document's window, so it stops intersecting only when it is not drawn.
  const observer = new view.IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting || dialog.close(),
    { root: dialog.ownerDocument },
  );
  observer.observe(dialog);
  signal.addEventListener('abort', () => observer.disconnect());
}

/**
 * Opens a modal dialog over the table, and keeps it there until the signal aborts. The browser would centre it in the
 * window, which in a tall iframe may be far out of sight. If the game is hidden, the dialog waits for it.
 */
export async function showOverTable(
  dialog: HTMLDialogElement,
  table: Element,
  signal: AbortSignal,
): Promise<void> {
  const view = table.ownerDocument.defaultView ?? window;
  /** In an iframe, the only part of the window that is known to be on the screen: what shows of the table. */
  let inSight: Span | undefined;

  function position(): void {
    const { innerWidth, innerHeight } = view;
    const { left, right, top, bottom } = table.getBoundingClientRect();
    const limits: Span = inSight ? fit(inSight, LEAST_HEIGHT, [0, innerHeight]) : [0, innerHeight];
    // Percentages, since the page's CSS zoom would scale pixels.
    const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
    dialog.style.maxHeight = share(limits[1] - limits[0] - 2 * MARGIN, innerHeight);
    const { width, height } = dialog.getBoundingClientRect();
    const [x, endX] = fit([left, right], width + 2 * MARGIN, [0, innerWidth]);
    const [y, endY] = fit([top, bottom], height + 2 * MARGIN, limits);
    dialog.style.inset = [y, innerWidth - endX, innerHeight - endY, x]
      .map((length, side) => share(length, side % 2 ? innerWidth : innerHeight))
      .join(' ');
  }

  async function lookThroughIframe(): Promise<void> {
    const { top, bottom, height } = await visiblePart(table, view);
    inSight = height ? [top, bottom] : undefined;
  }

  const isInIframe = view.parent !== view;
  if (!table.getClientRects().length) await laidOut(table, view);
  if (isInIframe) await lookThroughIframe();
  if (signal.aborted) return;
  // Positioned before it opens as well, or the browser would scroll to where the dialog first appears.
  position();
  dialog.showModal();
  position();
  closeWhenHidden(dialog, view, signal);

  const resizes = new view.ResizeObserver(position);
  resizes.observe(dialog);
  signal.addEventListener('abort', () => resizes.disconnect());
  view.addEventListener('resize', () => (isInIframe ? lookThroughIframe().then(position) : position()), {
    signal,
  });
}
