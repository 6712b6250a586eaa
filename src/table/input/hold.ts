const FIRST_REPEAT_MS = 450;
const REPEAT_MS = 130;

/**
 * Has a button with the class `repeats` act again and again while a pointer holds it, as a held key does. `act` returns
 * whether it did anything. The click that ends such a hold is dropped, so that the release adds no move.
 */
export function repeatWhileHeld(within: HTMLElement, act: (button: Element) => boolean): void {
  let timer: number | undefined;
  let held: Element | null = null;
  let hasRepeated = false;
  const stop = (): void => clearTimeout(timer);

  function repeat(button: Element): void {
    hasRepeated = true;
    if (button.isConnected && act(button)) timer = setTimeout(repeat, REPEAT_MS, button);
  }

  within.addEventListener('pointerdown', (event) => {
    const target = event.target as Element;
    stop();
    hasRepeated = false;
    held = event.button ? null : target.closest('.repeats');
    if (!held) return;
    // A finger that slides off the button must be heard to leave it.
    if (target.hasPointerCapture(event.pointerId)) target.releasePointerCapture(event.pointerId);
    held.addEventListener('pointerleave', stop);
    timer = setTimeout(repeat, FIRST_REPEAT_MS, held);
  });
  for (const type of ['pointerup', 'pointercancel']) within.addEventListener(type, stop);
  within.addEventListener('contextmenu', (event) => held && event.preventDefault());
  // A click that counts no presses is a key's.
  within.addEventListener('click', (event) => hasRepeated && event.detail && event.stopPropagation(), true);
}
