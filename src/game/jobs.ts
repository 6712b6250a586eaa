// The slow work that each state calls for: reads, timers, and code to fetch.
import { dealKeyOf } from '../engine/game.js';
import { dealingJob } from './dealing-jobs.js';
import { followDate } from './dealing.js';
import { actionNamed, features, featuresOnShow, loadedParts, loadingJob } from './features.js';
import { isPossible } from './gate.js';
import type { Snapshot } from './state.js';
import { findMissing } from './storage.js';
import { countUp, type Job, type Jobs, type Transition } from './transition.js';
import { transitionFor } from './update.js';

const MINUTE_MS = 60_000;

function storageJobs({ game, isMissing, storageKey, counts }: Snapshot): Jobs {
  if (!game || storageKey === undefined) return [];
  const dealKey = dealKeyOf(game);
  return [
    { key: `read ${storageKey} ${dealKey}`, run: ({ storage }) => storage.library.load(dealKey) },
    isMissing && {
      key: `find ${storageKey} ${game.id} ${counts.dataChanges}`,
      run: (tools) => findMissing(game, tools),
    },
  ];
}

/** Every minute, not just at midnight: the countdown needs it, and a sleeping device delays timers. */
const minuteJob = ({ counts }: Snapshot): Job => ({
  key: `minute ${counts.minutes}`,
  run({ ports: { clock }, apply }, signal) {
    signal.onabort = clock.after(MINUTE_MS - (clock.now() % MINUTE_MS), () =>
      apply((state, world) => followDate(countUp(state, 'minutes'), world)),
    );
  },
});

/** A feature that failed to load is tried again when it is next opened, and at each move and minute while it is wanted. */
function loadingJobs(snapshot: Snapshot): Jobs {
  const { deferred, counts } = snapshot;
  const onShow = featuresOnShow(snapshot);
  const jobs: Jobs = features.map((feature, index) => {
    const isAwaited = onShow.includes(feature);
    const key = `${index} ${counts.positions} ${counts.minutes}`;
    return (
      (isAwaited || !!feature.isWanted?.(snapshot)) &&
      loadingJob(key, feature.module, isAwaited, feature.onMissing)
    );
  });
  return [
    ...jobs,
    deferred && {
      key: `deferred ${deferred.type}`,
      isAwaited: true,
      async run({ apply }) {
        await actionNamed(deferred.type)?.feature.module.load();
        apply(resumeDeferred);
      },
    },
  ];
}

const resumeDeferred: Transition = ({ deferred, ...state }, world) =>
  deferred && isPossible(state, deferred) ? transitionFor(deferred)(state, world) : state;

/** All the work that should be under way in this state. */
export function jobsFor(snapshot: Snapshot): Job[] {
  const { game, present } = snapshot;
  return [
    dealingJob(snapshot),
    ...storageJobs(snapshot),
    present && game && game.day !== null && minuteJob(snapshot),
    ...loadingJobs(snapshot),
    ...[...loadedParts].flatMap((part) => part.jobs?.(snapshot) ?? []),
  ].filter((job) => !!job);
}
