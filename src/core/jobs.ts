// Slow work follows from the state. The runner starts a job when its key appears, and calls it off when that goes.
import { type Game, isDeadEnd, isFinished, isStarted, isUnaided, slotOf } from '../game/game.js';
import type { Library } from '../game/library.js';
import type { Ports } from '../game/ports.js';
import { answerLater } from '../game/solver-task.js';
import { slotToRead } from './chooser.js';
import { has } from './config.js';
import type { OpenedLink } from './links.js';
import type { Page } from './runner.js';
import { puzzleTask, type Search, solutionStart, taskFor } from './searches.js';
import { playable, type Snapshot } from './state.js';
import type { Intent } from './update.js';

/** A numbered deal shows its par only with the result, so that search waits until the game is well under way. */
const PAR_AFTER_MS = 3000;
const MINUTE_MS = 60_000;

export type Job = { readonly key: string } & (
  | { readonly kind: 'read'; readonly slot?: string; readonly then?: Intent }
  | { readonly kind: 'list' | 'minute' }
  | { readonly kind: 'link'; readonly token: string; readonly snapshot: Snapshot }
  | { readonly kind: 'search'; readonly search: Search }
);

type Maybe = Job | false | undefined;

const searchJob = (key: unknown, search: Search): Job => ({
  key: `${search.kind} ${key}`,
  kind: 'search',
  search,
});

function requestJob(snapshot: Snapshot): Maybe {
  const { pending, today, counts } = snapshot;
  if (!pending) return;
  if (pending.token !== undefined)
    return { key: `link ${counts.requests}`, kind: 'link', token: pending.token, snapshot };
  if (pending.search) return searchJob(counts.requests, pending.search);
  const slot = slotToRead(pending.request, today);
  return { key: `request ${counts.requests}`, kind: 'read', slot, then: { type: 'requestRead' } };
}

function storageJobs({ game, panel, isMissing, storageKey, counts }: Snapshot): Maybe[] {
  const slot = game && slotOf(game);
  const listsGames = panel === 'games' || panel === 'archive';
  return [
    game && { key: `read ${storageKey} ${slot}`, kind: 'read', slot },
    // It may only have been moved among the older games.
    isMissing && {
      key: `find ${storageKey} ${counts.dataChanges}`,
      kind: 'read',
      slot,
      then: { type: 'gameSought' },
    },
    listsGames && { key: `list ${storageKey} ${panel} ${counts.dataChanges}`, kind: 'list' },
  ];
}

function coachJobs(snapshot: Snapshot): Maybe[] {
  const { questions, parLine, config, settings, counts } = snapshot;
  const game = playable(snapshot);
  if (!game) return [];
  const warns = has(config, 'hint') && game.moveCount > 0 && (settings.checkEveryMove || isDeadEnd(game));
  const toWin = questions.includes('solution') ? solutionStart(game) : questions.includes('hint') && game;
  return [
    toWin && searchJob(`${counts.positions} ${toWin.moveCount}`, { kind: 'win', game: toWin, parLine }),
    questions.includes('check') && searchJob(counts.positions, { kind: 'check', game }),
    questions.includes('rewind') && searchJob(counts.positions, { kind: 'rewind', game }),
    warns && searchJob(counts.positions, { kind: 'warning', game }),
  ];
}

function scoreJob({ config, result }: Snapshot, game: Game): Maybe {
  const { id, par, perfect, moveCount, day, elapsedMs, winIn } = game;
  if (winIn) return;
  if (par === null) {
    const isDue = day !== null || isFinished(game) || (isStarted(game) && elapsedMs > PAR_AFTER_MS);
    return isDue && searchJob(id, { kind: 'par', game });
  }
  // A proof takes much time and memory, so only a result that would show it gets one.
  const wouldShow = result?.id === id && has(config, 'par') && isUnaided(game) && moveCount <= par;
  return wouldShow && perfect === null && searchJob(id, { kind: 'proof', game });
}

/** All the work that should be under way in this state. */
export function jobsFor(snapshot: Snapshot): Job[] {
  const { game, present, counts, storageKey } = snapshot;
  if (storageKey === undefined) return [];
  const jobs: Maybe[] = [
    requestJob(snapshot),
    ...storageJobs(snapshot),
    ...coachJobs(snapshot),
    present && game && scoreJob(snapshot, game),
    // Not just at midnight: the countdown needs it, and a sleeping device delays timers.
    present && game && game.day !== null && { key: `minute ${counts.minutes}`, kind: 'minute' },
  ];
  return jobs.filter((job) => !!job);
}

/** Whether the player is waiting for the job, and so must be told if it cannot be done. */
export const isAwaited = (job: Job): boolean =>
  job.kind === 'search' && !['warning', 'par', 'proof'].includes(job.search.kind);

interface Tools {
  readonly ports: Ports;
  readonly page: Page;
  readonly library: Library;
  readonly signal: AbortSignal;
  send(intent: Intent): void;
}

/** Sends the job's outcome as an intent. Rejects if the solver's code cannot be fetched. */
export async function runJob(job: Job, { ports, page, library, signal, send }: Tools): Promise<void> {
  const { clock, random, solve } = ports;
  switch (job.kind) {
    case 'read':
      await library.load(job.slot);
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
      const task = search.kind === 'puzzle' ? await puzzleTask(search.dealNumber) : taskFor(search, random);
      const answer = await answerLater(task, solve, { signal, priority, onProgress });
      return answer && send(answer);
    }
  }
}
