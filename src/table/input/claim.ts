const GESTURE_EVENTS = `pointerdown pointermove pointerup pointercancel
  touchstart touchmove touchend touchcancel mousedown mousemove mouseup`;

/**
 * Keeps a gesture from the page's carousels and swipe handlers, and from the browser's scrolling, for as long
 * as `isOurs` says so. A browser reports one gesture as pointer, touch and mouse events, and scripts use all three.
 */
export function claimGestures(table: HTMLElement, isOurs: () => boolean): void {
  const keep = (event: Event): void => {
    const isHover = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (isHover || !isOurs()) return;
    event.stopPropagation();
    // `touch-action` is not enough: Chromium would take a flicked card for a fling, and the next tap for stopping it.
    if (event.type === 'touchmove' && event.cancelable) event.preventDefault();
  };
  for (const type of GESTURE_EVENTS.split(/\s+/)) {
    table.addEventListener(type, keep, { passive: type !== 'touchmove' });
  }
}
