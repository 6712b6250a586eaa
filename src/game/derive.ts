import { type Game, isFinished, isRecorded, isStarted, isUnderWay, dealKeyOf } from '../engine/game.js';
import type { Day } from '../engine/deals/day.js';
import { DEFAULT_SETTINGS } from '../storage/settings.js';
import { todayAt } from './config.js';
import { bestWin, isSameBranch, yesterdaysDaily } from './saved-games.js';
import { type Derived, elapsedAt, isDealing, notice, playable, type Snapshot } from './state.js';
import type { World } from './transition.js';

/** A win that leaves no record is not kept. */
const shouldBeSaved = (game: Game): boolean => isStarted(game) && (!isFinished(game) || isRecorded(game));

/**
 * Whether the daily on the table was opened as the current one, and a newer one is out. A daily that is resumed the day
 * after it was begun also counts as current, since it can still keep the streak.
 */
function isDailyOutdated({ game, config, openedOn }: Snapshot, today: Day): boolean {
  if (!game || game.day === null || game.day === config.day) return false;
  return game.day < today && (game.day === openedOn || (game.onDay && game.day === openedOn - 1));
}

function readWorld(snapshot: Snapshot, { now, saved }: World): Derived {
  const { game, config, chosenResult } = snapshot;
  const today = todayAt(config, now);
  const tries = game ? saved.gamesOf(dealKeyOf(game)) : [];
  return {
    now,
    today,
    stats: saved.stats(game?.start.rules ?? config.choice.rules, today),
    settings: { ...DEFAULT_SETTINGS, ...config.defaults, ...saved.settings },
    previousGame:
      game &&
      [...saved.recent, ...tries].find((each) => each.id === game.previous && !isSameBranch(each, game)),
    tries,
    result: (chosenResult ?? (game && isFinished(game) && game)) || undefined,
    best:
      game &&
      bestWin(
        tries.filter(
          ({ id, dealNumber }) => dealNumber === game.dealNumber && (id !== game.id || !isFinished(game)),
        ),
      ),
    dailyOutdated: isDailyOutdated(snapshot, today),
    isTodayWon: saved.recent.some(({ day, won, onDay }) => day === today && won && onDay),
    yesterday: yesterdaysDaily(saved.recent, today),
    isMissing:
      !!game && !isDealing(snapshot) && shouldBeSaved(game) && !tries.some(({ id }) => id === game.id),
    isSaving: !saved.isFailing,
  };
}

/** The clock waits while anything lies over the table or in its place. */
const isClockRunning = ({ present, game, panel, study }: Snapshot): boolean =>
  !!present && isUnderWay(game) && !game?.paused && !panel && !study;

/** Brings up to date all that follows from the rest of the state, the saved games and the time. */
export function derive(snapshot: Snapshot, world: World): Snapshot {
  const { game, clock } = snapshot;
  let next = { ...snapshot, ...readWorld(snapshot, world) };
  if (next.isSaving) next = { ...next, warnedAt: undefined };
  else if (snapshot.isSaving) next = { ...next, warnedAt: world.now, announcement: [{ key: 'notSaving' }] };
  // An untouched daily needs no offer of the new one, which takes its place.
  if (next.dailyOutdated && !snapshot.dailyOutdated && next.today !== snapshot.today && game?.onDay)
    next = { ...next, notice: notice({ key: 'newDaily' }, 'daily'), announcement: [{ key: 'newDaily' }] };
  if (!playable(next) && next.questions.length) next = { ...next, questions: [] };
  if (isClockRunning(next)) return { ...next, clock: { ms: clock.ms, since: clock.since ?? world.steady } };
  return {
    ...next,
    clock: { ms: game && isFinished(game) ? game.elapsedMs : elapsedAt(next, world.steady) },
  };
}
