// An element in a server's HTML starts as soon as it is defined, which can be long before React hydrates it and adds
// listeners. What it fires meanwhile, such as the first `deal`, is kept here.
import { expectListeners } from './hydration.js';

/** Bounds what is kept for an element that no component ever claims. */
const MOST_KEPT = 500;
/** Events that ask the listener for a decision. They are not kept, since it would come too late. */
const QUESTIONS = ['action', 'share'];

const kept = new WeakMap<Element, Event[]>();
const claimed = new WeakSet<Element>();

/** Starts to keep these events of every such element in the document. Does nothing on a server. */
export function keepEarlyEvents(tagName: string, types: readonly string[]): void {
  const keep = (event: Event): void => {
    const element = event.target as Element;
    if (element.localName !== tagName || claimed.has(element)) return;
    kept.set(element, [...(kept.get(element) ?? []), event].slice(-MOST_KEPT));
  };
  function noteServersElements(): void {
    for (const element of globalThis.document?.querySelectorAll(tagName) ?? [])
      if (!claimed.has(element)) expectListeners(element);
  }
  noteServersElements();
  // A server may still be sending more. Capturing on the window comes before the elements' own listeners.
  globalThis.addEventListener?.('DOMContentLoaded', noteServersElements, { capture: true });
  for (const type of types) {
    if (!QUESTIONS.includes(type)) globalThis.document?.addEventListener(type, keep, { capture: true });
  }
}

/** Hands over what was kept for an element, oldest first, and keeps no more. */
export function claimEarlyEvents(element: Element): Event[] {
  const events = kept.get(element) ?? [];
  kept.delete(element);
  claimed.add(element);
  return events;
}
