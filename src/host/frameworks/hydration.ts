// An element in a server's HTML starts long before a framework adds the host's listeners. Until then it has this attribute.
export const AWAITS_LISTENERS = 'data-awaits-listeners';

/** Calls back at once, or when a framework's component has added the host's listeners to the element. */
export function whenListening(element: Element, callback: () => void): void {
  if (!element.hasAttribute(AWAITS_LISTENERS)) return callback();
  const observer = new MutationObserver(() => {
    observer.disconnect();
    whenListening(element, callback);
  });
  observer.observe(element, { attributeFilter: [AWAITS_LISTENERS] });
}
