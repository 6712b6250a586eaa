/** Keys that the browser acts on for us, so that no handler of ours stops them. */
function isUsedByControl({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const control = target as Element;
  if (key === 'Escape' || key === 'Tab') return false;
  if (control.matches('textarea, select, input:not([type=checkbox])')) return !ctrlKey && !metaKey;
  return (key === 'Enter' || key === ' ') && control.matches('button, summary, input');
}

const scrolls = (element: Element): boolean =>
  element.localName === 'dialog' ||
  (element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto');

/** Keeps the keys that we use, and the wheel over our scrollers, from the page's own scripts. All else passes. */
export function keepOwnInput(root: ShadowRoot, signal: AbortSignal): void {
  const listen = <E extends Event>(type: string, listener: (event: E) => unknown, options = {}): void =>
    root.addEventListener(type, (event) => root.contains(event.target as Node) && listener(event as E), {
      signal,
      ...options,
    });
  /** Keys whose keydown was kept from the page. Their keyup must be too. */
  const kept = new Set<string>();

  listen<KeyboardEvent>(
    'keydown',
    (event) => {
      kept.add(event.code);
      // A held Enter would deal game after game, or press whatever comes up next.
      const isHeld = event.repeat && event.key === 'Enter';
      if (isHeld && (event.target as Element).matches('button:not(.repeats)')) event.preventDefault();
    },
    { capture: true },
  );
  listen<KeyboardEvent>('keydown', (event) =>
    isUsedByControl(event) ? event.stopPropagation() : kept.delete(event.code),
  );
  for (const type of ['keypress', 'keyup']) {
    listen<KeyboardEvent>(type, (event) => kept.has(event.code) && event.stopPropagation());
  }

  function keepScrolling(event: Event): void {
    const path = event.composedPath() as Element[];
    if (path.slice(0, path.indexOf(root as never)).some(scrolls)) event.stopPropagation();
  }
  for (const type of ['wheel', 'touchmove']) listen(type, keepScrolling, { passive: true });
}
