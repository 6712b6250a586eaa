export interface Clock {
  /** Milliseconds since 1970. It can jump, so it tells the date and measures nothing. */
  now(): number;
  /** Milliseconds on a clock that never jumps. */
  steady(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const clock: Clock = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
