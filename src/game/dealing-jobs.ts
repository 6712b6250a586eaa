// The work of each stage of dealing. A numbered deal needs none of the code that these fetch.
import { Lazy } from '../engine/lazy.js';
import { answerLater, type Solver } from '../engine/solver-task.js';
import { dealKeyToRead } from './chooser.js';
import { decide, open, refuse, takeFound } from './dealing.js';
import { lazyPart } from './features.js';
import { type BoardText, type DealSearch, type Pending, SETTLED } from './request.js';
import type { Snapshot } from './state.js';
import type { Job, Tools } from './transition.js';

export const boardText = lazyPart(() => import('./board-text.js'));
export const links = lazyPart(() => import('./links/follow.js'));
export const dealSearches = new Lazy(() => import('./deal-searches.js'));

/** How often a long search tells how far it has got. */
const PROGRESS_MS = 700;

async function readBoard(board: BoardText, { request }: Pending, { apply, current }: Tools): Promise<void> {
  const { choice = current().config.choice } = request;
  const start = (await boardText.load()).positionIn(board, choice.rules);
  apply((state, world) =>
    'problems' in start
      ? refuse({ ...state, dealing: SETTLED }, start)
      : open(state, world, { choice, start }, 'request'),
  );
}

async function find(search: DealSearch, pending: Pending, tools: Tools, signal: AbortSignal): Promise<void> {
  const { ports, apply } = tools;
  ports.prepareSolver?.();
  const task = await (await dealSearches.load()).taskFor(search, ports.random);
  const deals = new Set<string>();
  let toldAt = ports.clock.steady();
  const solve: Solver = (position, ...terms) => {
    if (ports.clock.steady() - toldAt > PROGRESS_MS) {
      toldAt = ports.clock.steady();
      apply((state) => ({ ...state, dealing: { stage: 'searching', pending, search, tried: deals.size } }));
    }
    deals.add(position.piles.join());
    return ports.solve(position, ...terms);
  };
  const found = await answerLater(task, solve, { signal });
  if (found) apply((state, world) => takeFound(state, world, pending, search, found));
}

export function dealingJob(snapshot: Snapshot): Job | undefined {
  const { dealing, counts, storageKey, today, config } = snapshot;
  // Off the page, storage is closed, and only a deal that resumes nothing goes on.
  if (storageKey === undefined && !('pending' in dealing && dealing.pending.request.afresh)) return;
  const job = (run: Job['run'], detail: unknown = ''): Job => ({
    key: `${dealing.stage} ${counts.requests} ${detail}`,
    isAwaited: true,
    giveUp: (state) => ({ ...state, dealing: SETTLED }),
    run,
  });
  switch (dealing.stage) {
    case 'followingLink':
      return job(async (tools) => (await links.load()).follow(dealing, tools), config.without);
    case 'readingBoard':
      return job((tools) => readBoard(dealing.board, dealing.pending, tools));
    case 'readingSaves':
      return job(async ({ storage, apply }) => {
        await storage.library.load(dealKeyToRead(dealing.pending.request, today, config));
        apply((state, world) => decide(state, world, dealing.pending));
      });
    case 'searching':
      return job((...means) => find(dealing.search, dealing.pending, ...means), dealing.search.kind);
  }
}
