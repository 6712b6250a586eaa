// Slow work follows from the state. The runner starts a job when its key appears, and calls it off when that goes.
import { type Game, isDeadEnd, isFinished, isStarted, isUnaided, dealKeyOf } from '../engine/game.js';
import { dealKeyToRead } from './chooser.js';
import { has } from './config.js';
import { solutionStart } from './lines.js';
import type { Search } from './searches.js';
import { playable, type Snapshot } from './state.js';
import type { Intent } from './update.js';

/** A numbered deal shows its par only with the result, so that search waits until the game is well under way. */
const PAR_AFTER_MS = 3000;

export type Job = { readonly key: string } & (
  | { readonly kind: 'read'; readonly dealKey?: string; readonly then?: Intent }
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
    return {
      key: `link ${counts.requests} ${snapshot.config.without}`,
      kind: 'link',
      token: pending.token,
      snapshot,
    };
  if (pending.search) return searchJob(counts.requests, pending.search);
  const dealKey = dealKeyToRead(pending.request, today);
  return { key: `request ${counts.requests}`, kind: 'read', dealKey, then: { type: 'requestRead' } };
}

function storageJobs({ game, panel, isMissing, storageKey, counts }: Snapshot): Maybe[] {
  const dealKey = game && dealKeyOf(game);
  const listsGames = panel === 'games' || panel === 'archive' || panel === 'records';
  return [
    game && { key: `read ${storageKey} ${dealKey}`, kind: 'read', dealKey },
    // It may only have been moved among the older games.
    isMissing && {
      key: `find ${storageKey} ${counts.dataChanges}`,
      kind: 'read',
      dealKey,
      then: { type: 'missingGameRead' },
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
    warns && snapshot.present && searchJob(counts.positions, { kind: 'warning', game }),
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
  const isOnPage = storageKey !== undefined;
  const jobs: Maybe[] = [
    (isOnPage || snapshot.pending?.request.afresh) && requestJob(snapshot),
    ...(isOnPage ? storageJobs(snapshot) : []),
    ...coachJobs(snapshot),
    present && game && scoreJob(snapshot, game),
    // Not just at midnight: the countdown needs it, and a sleeping device delays timers.
    present && game && game.day !== null && { key: `minute ${counts.minutes}`, kind: 'minute' },
  ];
  return jobs.filter((job) => !!job);
}
