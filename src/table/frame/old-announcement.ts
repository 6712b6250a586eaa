/**
 * Withdraws the last announcement when a dialog takes the focus, whether ours or the page's. A modal dialog hides the
 * live region from a screen reader, which would take its text for news when the dialog closes.
 */
export function withdrawAnnouncementForDialogs(root: ShadowRoot, signal: AbortSignal): void {
  function withdraw(focused: EventTarget | null): void {
    const dialog = (focused as Element | null)?.closest?.('dialog');
    if (!dialog || dialog.contains(root.host)) return;
    // The next announcement comes in an element of its own.
    for (const text of root.querySelectorAll<HTMLElement>('.unseen[role=status] > span')) text.hidden = true;
  }
  root.addEventListener('focusin', ({ target }) => withdraw(target), { signal });
  root.addEventListener('focusout', (event) => withdraw((event as FocusEvent).relatedTarget), { signal });
}
