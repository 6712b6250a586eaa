import { copyText } from './clipboard.js';

/** No one opens a share sheet and closes it again as fast as this. */
const QUICKEST_CANCEL_MS = 700;

/** Resolves with `shown` even if the player then closed the sheet. With nothing to share to, it is `aborted` at once. */
async function openShareSheet(data: ShareData): Promise<'shown' | 'aborted' | 'unavailable'> {
  if (data.files && !navigator.canShare?.(data)) return 'unavailable';
  const askedAt = performance.now();
  try {
    await navigator.share(data);
    return 'shown';
  } catch (error) {
    if ((error as Error).name !== 'AbortError') return 'unavailable';
    return performance.now() - askedAt < QUICKEST_CANCEL_MS ? 'aborted' : 'shown';
  }
}

/** Resolves with nothing if a share sheet took the text, or the `file` of it, and otherwise with whether it was copied instead. */
export async function shareText(
  text: string,
  file?: File,
): Promise<{ text: string; isCopied: boolean } | undefined> {
  const outcome = await openShareSheet(file ? { files: [file] } : { text });
  if (outcome !== 'shown') return { text, isCopied: outcome === 'unavailable' && (await copyText(text)) };
}
