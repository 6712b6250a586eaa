import { copyText } from '../../ui/clipboard.js';

/** No one opens a share sheet and closes it again as fast as this. */
const QUICKEST_CANCEL_MS = 700;

/** Resolves with `shown` even if the player then closed the sheet. With nothing to share to, it is `aborted` at once. */
async function openShareSheet(text: string): Promise<'shown' | 'aborted' | 'unavailable'> {
  const askedAt = performance.now();
  try {
    await navigator.share({ text });
    return 'shown';
  } catch (error) {
    if ((error as Error).name !== 'AbortError') return 'unavailable';
    return performance.now() - askedAt < QUICKEST_CANCEL_MS ? 'aborted' : 'shown';
  }
}

/** Resolves with nothing if the text went to a share sheet, and otherwise with whether it was copied instead. */
export async function shareText(text: string): Promise<{ text: string; isCopied: boolean } | undefined> {
  const outcome = await openShareSheet(text);
  if (outcome !== 'shown') return { text, isCopied: outcome === 'unavailable' && (await copyText(text)) };
}
