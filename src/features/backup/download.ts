/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_MS = 60_000;

/**
 * Hands the text to the browser as a download. Returns false in a frame or a sandbox, where a missing
 * `allow-downloads` blocks it: a page can neither read that flag nor tell whether a download happened.
 */
export function downloadJson(name: string, text: string): boolean {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return self === top && (origin !== 'null' || location.protocol === 'file:');
}
