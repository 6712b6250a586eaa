import { canFillWithPopover } from './state.js';

/** Keeps the room of the table in the page, so that nothing there moves while the table is away. */
function holdPlace({ style, offsetWidth, offsetHeight }: HTMLElement, signal: AbortSignal): void {
  style.cssText = `width:${offsetWidth}px;height:${offsetHeight}px`;
  signal.addEventListener('abort', () => (style.cssText = ''));
}

/**
 * Lifts an element into the top layer, where no transform or clip of the page's reaches it, until the signal aborts.
 * `onEnd` is called if the browser refuses that, or ends it.
 */
export async function fillScreen(frame: HTMLElement, signal: AbortSignal, onEnd: () => void): Promise<void> {
  const page = frame.ownerDocument;
  if (frame.parentElement) holdPlace(frame.parentElement, signal);
  function release(): void {
    frame.removeAttribute('popover');
    if (frame.matches(':fullscreen')) void page.exitFullscreen();
  }
  try {
    await frame.requestFullscreen({ navigationUI: 'hide' });
    page.addEventListener('fullscreenchange', () => frame.matches(':fullscreen') || onEnd(), { signal });
  } catch {
    if (!canFillWithPopover(page.defaultView)) return onEnd();
    frame.popover = 'manual';
    if (frame.isConnected) frame.showPopover();
  }
  if (signal.aborted) release();
  else signal.addEventListener('abort', release);
}
