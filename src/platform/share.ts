/** Resolves with whether the text reached the clipboard. Plain http pages have none. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Resolves with whether the share sheet opened, even if the player then closed it. */
export async function shareText(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}
