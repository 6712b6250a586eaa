import type { Remote } from 'comlink';
import type { Position } from '../../engine/rules/position.js';
import type { Verdict } from '../../engine/rules/verdict.js';
import type { SearchOptions } from '../../engine/solver/search.js';
import { withDeadline } from '../../engine/deadline.js';
import type { service } from './kernel.js';
import kernel, { source } from './kernel.js?inline';
import { startWorker } from './start-worker.js';

type Service = typeof service;

interface Thread {
  readonly api: Service | Remote<Service>;
  readonly worker?: Worker;
}

const ANSWER_WITHIN_MS = 1500;
const POLL_MS = 150;
/** After this many workers die on one search, the search is the likely cause. */
const MOST_ATTEMPTS = 3;
/**
 * The node limit once workers keep dying: too few to harm the page, and enough that nearly every answer stays the
 * same.
 */
const SAFE_NODES = 50_000;

let thread: Promise<Thread> | undefined;
let pagesKernel: ReturnType<typeof kernel> | undefined;

const onPage = (): ReturnType<typeof kernel> => (pagesKernel ??= kernel());

const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
  });

/** A worker if the page allows one, else the same service on the main thread, from then on. */
async function start(): Promise<Thread> {
  let worker: Worker | undefined;
  try {
    worker = startWorker(source);
    const api = onPage().wrap<Service>(worker);
    await withDeadline(Promise.race([api.progress(), failureOf(worker)]), ANSWER_WITHIN_MS * 2);
    return { api, worker };
  } catch {
    worker?.terminate();
    return { api: onPage().service };
  }
}

/** Comlink's calls to a dead worker never settle, and its death fires no event, so we keep asking. */
function watchOver<T>(
  api: Thread['api'],
  work: Promise<T>,
  onProgress?: (nodes: number) => void,
): Promise<T> {
  let timer: number | undefined;
  let settled = false;
  return new Promise<T>((resolve, reject) => {
    const poll = (): void => {
      timer = setTimeout(() => {
        withDeadline(Promise.resolve(api.progress()), ANSWER_WITHIN_MS).then((nodes) => {
          if (settled) return;
          onProgress?.(nodes);
          poll();
        }, reject);
      }, POLL_MS);
    };
    poll();
    work.then(resolve, reject);
  }).finally(() => {
    settled = true;
    clearTimeout(timer);
  });
}

/** Ends the worker. The next search starts a new one. */
function end(worker: Worker): void {
  worker.terminate();
  thread = undefined;
}

let lastJob = 0;

/** Runs a search on the page's one solver thread, replacing a worker that dies. One call at a time. */
export async function runSearch(
  position: Position,
  options: SearchOptions,
  signal: AbortSignal,
  onProgress?: (nodes: number) => void,
): Promise<Verdict | undefined> {
  for (let deaths = 0; ; deaths++) {
    const isLastResort = deaths === MOST_ATTEMPTS;
    const { api, worker }: Thread = isLastResort ? { api: onPage().service } : await (thread ??= start());
    if (isLastResort) options = { ...options, maxNodes: Math.min(options.maxNodes ?? Infinity, SAFE_NODES) };
    if (signal.aborted) return;
    const job = ++lastJob;
    signal.onabort = () => void api.cancel(job);
    try {
      const verdict = await watchOver(api, api.solve(job, position, options), onProgress);
      // An idle worker collects no garbage, so only ending it gives back the 150 MB of a proof.
      const isProof = options.effort === 'shortest';
      if (worker && isProof && (await watchOver(api, Promise.resolve(api.hasMadeLargeTables())))) end(worker);
      return verdict;
    } catch {
      if (!worker) return { status: 'unknown', moves: [] };
      end(worker);
    }
  }
}
