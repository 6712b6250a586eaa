import { type Game, isFinished, isRecorded, isStarted, isUnderWay, dealKeyOf } from '../engine/game.js';
import { DEFAULT_SETTINGS } from '../storage/settings.js';
import { todayAt } from './config.js';
import { bestWin, isSameBranch, yesterdaysDaily } from './saved-games.js';
import { type Derived, elapsedAt, isDealing, playable, type Snapshot, type World } from './state.js';

/** A win that leaves no record is not kept, and one from an earlier storage key may stay on show under `none`. */
const shouldBeSaved = ({ storageKey, winUnderOldKey }: Snapshot, game: Game): boolean =>
  isStarted(game) &&
  (!isFinished(game) || isRecorded(game)) &&
  !(game.id === winUnderOldKey && storageKey === 'none');

function readWorld(snapshot: Snapshot, { now, saved }: World): Derived {
  const { game, config, lastChallenge } = snapshot;
  const today = todayAt(config, now);
  const tries = game ? saved.gamesOf(dealKeyOf(game)) : [];
  return {
    now,
    today,
    records: saved.records(game?.start.rules ?? config.choice.rules, today),
    settings: { ...DEFAULT_SETTINGS, ...config.defaults, ...saved.settings },
    previousGame:
      game &&
      [...saved.recent, ...tries].find((each) => each.id === game.previous && !isSameBranch(each, game)),
    tries,
    best: bestWin(
      tries.filter(
        ({ id, dealNumber }) => dealNumber === game!.dealNumber && (id !== game!.id || !isFinished(game!)),
      ),
    ),
    challenge:
      game && lastChallenge?.dealKey === dealKeyOf(game) && lastChallenge.dealNumber === game.dealNumber
        ? lastChallenge
        : undefined,
    yesterday: yesterdaysDaily(saved.recent, today),
    isMissing:
      !!game &&
      !isDealing(snapshot) &&
      shouldBeSaved(snapshot, game) &&
      !tries.some(({ id }) => id === game.id),
    isSaving: !saved.isFailing,
  };
}

/** The clock waits while anything lies over the table or in its place. */
const isClockRunning = ({ present, game, panel, study }: Snapshot): boolean =>
  !!present && isUnderWay(game) && !game!.paused && !panel && !study;

/** Brings up to date all that follows from the rest of the state, the saved games and the time. */
export function derive(snapshot: Snapshot, world: World): Snapshot {
  const { game, clock } = snapshot;
  let next = { ...snapshot, ...readWorld(snapshot, world) };
  if (next.isSaving) next = { ...next, warnedAt: undefined };
  else if (snapshot.isSaving) next = { ...next, warnedAt: world.now, announcement: [{ key: 'notSaving' }] };
  if (!playable(next) && next.questions.length) next = { ...next, questions: [] };
  if (isClockRunning(next)) return { ...next, clock: { ms: clock.ms, since: clock.since ?? world.steady } };
  return {
    ...next,
    clock: { ms: game && isFinished(game) ? game.elapsedMs : elapsedAt(next, world.steady) },
  };
}
