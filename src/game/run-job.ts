import type { Library } from '../storage/library.js';
import type { Ports } from './ports.js';
import { answerLater } from '../engine/solver-task.js';
import type { Job } from './jobs.js';
import type { OpenedLink } from './links.js';
import type { Page } from './runner.js';
import type { Intent } from './update.js';

const MINUTE_MS = 60_000;

/** Whether the player is waiting for the job, and so must be told if it cannot be done. */
const isAwaited = (job: Job): boolean =>
  job.kind === 'search' && !['warning', 'par', 'proof'].includes(job.search.kind);

let searches: typeof import('./searches.js') | undefined;

/** A numbered deal is put on the table without a search, so their code is fetched when first wanted. */
export const loadSearches = async (): Promise<NonNullable<typeof searches>> =>
  (searches ??= await import('./searches.js'));

interface Tools {
  readonly ports: Ports;
  readonly page: Page;
  readonly library: Library;
  readonly signal: AbortSignal;
  send(intent: Intent): void;
}

/** Rejects if the solver's code cannot be fetched. */
async function work(job: Job, { ports, page, library, signal, send }: Tools): Promise<void> {
  const { clock, random, solve } = ports;
  switch (job.kind) {
    case 'read':
      await library.load(job.dealKey);
      return job.then && send(job.then);
    case 'list':
      return send({ type: 'gamesListed', games: await library.list() });
    case 'link': {
      const notLoaded = (): OpenedLink => ({ problem: { key: 'notLoaded' } });
      const opened = await page
        .openLink(job.token, { snapshot: job.snapshot, library, solve })
        .catch(notLoaded);
      return send({ type: 'linkOpened', ...opened });
    }
    case 'minute':
      signal.onabort = clock.after(MINUTE_MS - (clock.now() % MINUTE_MS), () =>
        send({ type: 'minutePassed' }),
      );
      return;
    case 'search': {
      const { search } = job;
      let reports = 0;
      // Only a wait long enough to show on screen is worth interrupting a screen reader for.
      const onProgress = (): unknown =>
        isAwaited(job) && 'game' in search && ++reports === 2 && send({ type: 'searchIsSlow' });
      const priority = search.kind === 'par' || search.kind === 'proof' ? 'idle' : undefined;
      ports.prepareSolver?.();
      const { puzzleTask, taskFor } = searches ?? (await loadSearches());
      const task = search.kind === 'puzzle' ? await puzzleTask(search.dealNumber) : taskFor(search, random);
      const answer = await answerLater(task, solve, { signal, priority, onProgress });
      return answer && send(answer);
    }
  }
}

/** Does the job, and sends its outcome as an intent. */
export function runJob(job: Job, tools: Tools): void {
  const isForDeal = job.kind === 'search' && !('game' in job.search);
  work(job, tools).catch(
    () => isAwaited(job) && tools.send({ type: isForDeal ? 'dealNotLoaded' : 'notLoaded' }),
  );
}
