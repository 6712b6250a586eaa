// An element in a server's HTML starts long before React hydrates it and adds the host's listeners.

/** The element and the React components are built into separate files, which meet at this key. */
const WAITING = Symbol.for('freecell-game-hydration');

/** The list of waiting callbacks exists for as long as the element lacks its listeners. */
type Hydrating = Element & { [WAITING]?: (() => void)[] };

/** Has an element hold back the questions that it would put to the host unprompted, until `listenersAdded`. */
export function expectListeners(element: Hydrating): void {
  element[WAITING] ??= [];
}

export function listenersAdded(element: Hydrating): void {
  const waiting = element[WAITING];
  delete element[WAITING];
  for (const callback of waiting ?? []) callback();
}

/** Calls back at once, or when the element's component has added the host's listeners. */
export function whenListening(element: Hydrating, callback: () => void): void {
  if (!element[WAITING]?.push(callback)) callback();
}
