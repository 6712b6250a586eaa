/** Resolves with whether the text reached the clipboard. Plain http pages have none. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** No one opens a share sheet and closes it again as fast as this. */
const QUICKEST_CANCEL_MS = 700;

/** Resolves with `shown` even if the player then closed the sheet. With nothing to share to, it is `aborted` at once. */
export async function shareText(text: string): Promise<'shown' | 'aborted' | 'unavailable'> {
  const askedAt = performance.now();
  try {
    await navigator.share({ text });
    return 'shown';
  } catch (error) {
    if ((error as Error).name !== 'AbortError') return 'unavailable';
    return performance.now() - askedAt < QUICKEST_CANCEL_MS ? 'aborted' : 'shown';
  }
}
