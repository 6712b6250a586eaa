/**
 * Calls back within each event that may let a page start audio. Browsers differ on which count, and on an iPhone the
 * end of a drag, when the first sound is wanted, may not.
 */
export function onUserActivation(root: EventTarget, listener: () => void, signal: AbortSignal): void {
  for (const type of ['pointerdown', 'touchstart', 'touchend', 'click']) {
    root.addEventListener(type, listener, { capture: true, passive: true, signal });
  }
  // The switch that turns sound on has acted only by the time that its event bubbles up.
  root.addEventListener('change', listener, { signal });
}
