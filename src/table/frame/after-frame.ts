/** A page that is hidden, or out of sight in an iframe, draws no frames. */
const LONGEST_WAIT_MS = 100;

/** Resolves once the browser has drawn its next frame. */
export const afterFrame = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
