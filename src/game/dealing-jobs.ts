// The work of each stage of dealing. A numbered deal needs none of the code that these fetch.
import { Lazy, LoadError } from '../engine/lazy.js';
import { dealKeyToRead } from './chooser.js';
import { decide, open, refuse } from './dealing.js';
import { lazyPart } from './features.js';
import { type BoardText, type Pending, SETTLED } from './request.js';
import type { Snapshot } from './state.js';
import type { Job, Tools } from './transition.js';
import { carryOn, type Following } from './links/steps.js';

export const boardText = lazyPart(() => import('./board-text.js'));
export const links = lazyPart(() => import('./links/follow.js'));
export const dealSearches = new Lazy(() => import('./deal-searches.js'));

async function readBoard(board: BoardText, { request }: Pending, { apply, current }: Tools): Promise<void> {
  const { choice = current().config.choice } = request;
  const start = (await boardText.load()).positionIn(board, choice.rules);
  apply((state, world) =>
    'problems' in start
      ? refuse({ ...state, dealing: SETTLED }, start)
      : open(state, world, { choice, start }, 'request'),
  );
}

/** A link whose code cannot be fetched must not cost the reader the page's usual game. */
async function follow(following: Following, tools: Tools): Promise<void> {
  try {
    await (await links.load()).follow(following, tools);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    tools.apply(carryOn(following, { key: 'notLoaded' }));
  }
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
      return job((tools) => follow(dealing, tools), config.without);
    case 'readingBoard':
      return job((tools) => readBoard(dealing.board, dealing.pending, tools));
    case 'readingSaves':
      return job(async ({ storage, apply }) => {
        await storage.library.load(dealKeyToRead(dealing.pending.request, today, config));
        apply((state, world) => decide(state, world, dealing.pending));
      });
    case 'searching':
      return job(
        async (...means) => (await dealSearches.load()).find(dealing.search, dealing.pending, ...means),
        dealing.search.kind,
      );
  }
}
