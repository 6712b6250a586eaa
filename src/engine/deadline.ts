const TICK_MS = 250;

/**
 * Rejects if the promise takes too long. It counts short ticks, not one long wait, so that time when the
 * page itself was frozen or busy is not held against the promise.
 */
export function withDeadline<T>(promise: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      if ((ms -= TICK_MS) > 0) return;
      clearInterval(timer);
      reject(new Error('No answer'));
    }, TICK_MS);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
