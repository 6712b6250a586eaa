// Tombstones, for deleting a game and resetting the records. Nothing is removed in place: each is a record to merge in.
import type { Erasable } from './library.js';
import { type GameRecord, joinTombstones, recordOf, type Tombstone } from './game-record.js';
import { isWin, type StoredGame } from './stored-game.js';
import { counterOf, includes, joinAll, joinVersions } from './version-vector.js';

/** The counter in a game's version that a restore raises, to put the game beyond its tombstone. */
export const RESTORED = 'restored';
/**
 * A merge never clears a tombstone's `reset`, so this counter in its version takes that back: a restore raises the
 * counter to an odd number, and a reset to an even one.
 */
const RECOUNTED = 'recounted';

export const isErasedBy = (tombstone: Tombstone | null, game: StoredGame): tombstone is Tombstone =>
  !!tombstone && includes(tombstone.version, game.version);

/** The same game under a version that the tombstone does not include. Two devices arrive at the same one. */
export const revived = (game: StoredGame, tombstone: Tombstone): StoredGame => ({
  ...game,
  version: joinVersions(game.version, { [RESTORED]: counterOf(tombstone.version, RESTORED) + 1 }),
});

/** Whether a reset keeps the game out of the records until it is won. */
export const isReset = ({ erased }: GameRecord): boolean =>
  !!erased?.reset && counterOf(erased.version, RECOUNTED) % 2 === 0;

/** A tombstone's version that turns `isReset` to `wanted`, given the tombstone so far. */
export function resetVersion(erased: Tombstone | null, wanted: boolean): Tombstone['version'] {
  const count = counterOf(erased?.version ?? {}, RECOUNTED);
  return (count % 2 === 0) === wanted ? {} : { [RECOUNTED]: count + 1 };
}

/** A record that erases the `doomed` branches of `known`. Joined to an earlier tombstone it could hit others too. */
export function erasing(known: GameRecord, doomed: readonly StoredGame[], erased: Tombstone): GameRecord {
  const joined = joinTombstones(erased, known.erased ?? erased);
  const hit = known.games.filter((game) => !doomed.includes(game) && isErasedBy(joined, game));
  return recordOf(known.id, { games: hit.map((game) => revived(game, joined)), erased });
}

/** Deletes a branch of a game. A game that was won twice is listed once, so its wins go together. */
export function deletionOf({ id, version, playedStamp }: Erasable, known = recordOf(id, {})): GameRecord {
  const named = known.games.filter((game) => includes(version, game.version));
  const doomed = named.some(isWin) ? [...named, ...known.games.filter(isWin)] : named;
  return erasing(known, doomed, {
    version: joinAll([{ version }, ...doomed]),
    reset: false,
    stamp: playedStamp,
  });
}

/**
 * The part of a totals id that survives a restore. Restored totals get a new id, to escape the old one's tombstone.
 */
export const totalsFamily = (id: string): string => id.replace(/\.restored\d+$/, '').slice(0, 52);
