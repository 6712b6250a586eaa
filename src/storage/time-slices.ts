import type { Clock } from '../engine/clock.js';

const SLICE_MS = 8;

/** A message, not a timer, since a hidden page gets only one timer a second. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Like `for ... of`, but lets the page draw and take input every few milliseconds. An async `visit` is awaited. */
export type Each = <T>(items: Iterable<T>, visit: (item: T) => unknown) => Promise<void>;

/** Loops that follow one another share one `Each`, and so one count of the time since the last break. */
export function inSlices(clock: Clock): Each {
  let began = clock.steady();
  return async (items, visit) => {
    for (const item of items) {
      if (clock.steady() - began > SLICE_MS) {
        await nextTask();
        began = clock.steady();
      }
      const visiting = visit(item);
      if (visiting instanceof Promise) await visiting;
    }
  };
}
