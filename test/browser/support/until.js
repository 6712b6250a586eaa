import { setTimeout as sleep } from 'node:timers/promises';

/** Only a fault waits this long, so it can be generous to a busy machine. */
const PATIENCE_MS = 60_000;
const POLL_MS = 25;

/** Runs assertions until they pass, and returns their result. Throws the last failure if they never do. */
export async function eventually(assertions) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertions();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await sleep(POLL_MS);
  }
}

/** Waits for a truthy value, and returns it. */
export const until = (condition) =>
  eventually(async () => {
    const value = await condition();
    if (!value) throw new Error(`This never came true: ${condition}`);
    return value;
  });
