// Stands between the page and the solver's worker, so that no test depends on how long a search takes.
import { afterTest, stub } from './page.js';

/** `intercept` gets each Comlink call, and returns true to keep it from the worker. */
function interceptCalls(intercept) {
  const { postMessage } = Worker.prototype;
  stub(Worker.prototype, 'postMessage', function (call, ...rest) {
    const forward = () => postMessage.call(this, call, ...rest);
    const answer = (value) =>
      setTimeout(() =>
        this.dispatchEvent(new MessageEvent('message', { data: { id: call.id, type: 'RAW', value } })),
      );
    if (!intercept(call.path?.[0], { forward, answer })) forward();
  });
}

/** Searches wait, reporting this progress, until `release`. The first `after` of them run as usual. */
export function holdSearches({ after = 0, nodes = 12_345 } = {}) {
  const waiting = [];
  let isHolding = true;
  interceptCalls((method, { forward, answer }) => {
    if (!isHolding) return false;
    if (method === 'solve') return after-- <= 0 && waiting.push(forward);
    return method === 'progress' && waiting.length && answer(nodes);
  });
  const release = () => {
    isHolding = false;
    for (const forward of waiting.splice(0)) forward();
  };
  afterTest(release);
  return { release, waiting };
}

/** Every search runs out of budget. */
export function exhaustSearches(promising) {
  interceptCalls(
    (method, { answer }) => method === 'solve' && answer({ status: 'unknown', moves: [], promising }),
  );
}
