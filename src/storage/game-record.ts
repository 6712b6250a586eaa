// The one merge, for two tabs, an import and a host's sync: version vectors with tombstones. It is commutative,
// associative and idempotent, so order and repetition make no difference to it.
import type { Version } from '../engine/game.js';
import {
  byJson,
  isCount,
  isFlag,
  isId,
  isObject,
  type LenientShape,
  listOf,
  type OnFault,
  orNull,
  readShape,
  type Shape,
} from './fields.js';
import { believed, isStamp } from './stamps.js';
import { leftStampsOf, readStoredGame, type StoredGame } from './stored-game.js';
import { includes, inOrder, isVersion, joinVersions } from './version-vector.js';

/**
 * A tombstone erases the branches of a game that its version includes. Moves made elsewhere, unseen by it, survive.
 */
export interface Tombstone {
  readonly version: Version;
  /** The records were reset since the game began, so it counts only once it is won. */
  readonly reset: boolean;
  /**
   * The erased game's stamp, so that the tombstone stays among the recent records as long as the game would have.
   */
  readonly stamp: number;
}

/** The first and last of consecutive days. */
export type Run = readonly [first: number, last: number];

/** The figures of standard games that format 1 counted and did not keep. */
export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly bestStreak: number;
  readonly runs: readonly Run[];
  /** Wins up to this stamp are not known to be in a row. */
  readonly leftStamp: number;
}

/** All that is known under one id: a game or totals, and how much of that has been erased. */
export interface GameRecord {
  readonly id: string;
  /** The game's branches: one, unless two tabs or devices took it in different directions. */
  readonly games: readonly StoredGame[];
  readonly totals: Totals | null;
  readonly erased: Tombstone | null;
}

export type RecordsById = Map<string, GameRecord>;

export const recordOf = (id: string, content: Partial<GameRecord>): GameRecord => ({
  id,
  games: [],
  totals: null,
  erased: null,
  ...content,
});

export const isRun = (run: unknown): boolean =>
  listOf(isCount)(run) && (run as number[]).length === 2 && (run as Run)[0] <= (run as Run)[1];

export const TOTALS: LenientShape<Totals> = {
  played: [isStamp, 0],
  won: [isStamp, 0],
  bestTimeMs: [orNull(isStamp), null],
  fewestMoves: [orNull(isCount), null],
  bestStreak: [isCount, 0],
  runs: [listOf(isRun), []],
  leftStamp: [isStamp, 0],
};

const TOMBSTONE: Shape<Tombstone> = { version: [isVersion], reset: [isFlag, false], stamp: [isStamp, 0] };

export function readRecord(value: unknown, onFault: OnFault): GameRecord | undefined {
  if (!isObject(value) || !isId(value.id) || !Array.isArray(value.games)) return void onFault('id');
  const games = [...value.games].map((game) => readStoredGame(game, onFault));
  if (games.some((game) => game && game.id !== value.id)) onFault('id');
  const totals = value.totals ? readShape(TOTALS, value.totals, onFault) : undefined;
  const erased = value.erased ? readShape(TOMBSTONE, value.erased, onFault) : undefined;
  return {
    id: value.id as string,
    games: games.filter((game): game is StoredGame => game?.id === value.id),
    totals: totals ? { ...totals, leftStamp: believed(totals.leftStamp) } : null,
    erased: erased ? { ...erased, version: inOrder(erased.version), stamp: believed(erased.stamp) } : null,
  };
}

/** Whether `later` holds all that is worth keeping of `game`. */
function supersedes(later: StoredGame, game: StoredGame): boolean {
  if (!includes(later.version, game.version) || (game.status === 'won' && later.status !== 'won'))
    return false;
  if (!includes(game.version, later.version)) return true;
  if (later.moves !== game.moves) return !game.moves || later.moves.startsWith(`${game.moves} `);
  const lead =
    later.hints - game.hints ||
    later.leftStamp - game.leftStamp ||
    later.revision - game.revision ||
    leftStampsOf(later).length - leftStampsOf(game).length;
  return (lead || byJson(later, game)) > 0;
}

export const joinTombstones = (a: Tombstone, b: Tombstone): Tombstone => ({
  version: joinVersions(a.version, b.version),
  reset: a.reset || b.reset,
  stamp: Math.max(a.stamp, b.stamp),
});

export function mergeRecords(a: GameRecord, b: GameRecord): GameRecord {
  const either = a.erased ?? b.erased;
  const erased = either && joinTombstones(either, b.erased ?? either);
  const all = [...a.games, ...b.games].sort(byJson);
  const games = all.filter(
    (game, index) =>
      !(index && !byJson(game, all[index - 1])) &&
      !(erased && includes(erased.version, game.version)) &&
      !all.some((other) => other !== game && supersedes(other, game)),
  );
  const totals = erased ? null : ([a.totals, b.totals].filter(Boolean).sort(byJson)[0] ?? null);
  return { id: a.id, games, totals, erased };
}

/** `record` merged with what was known under its id, if anything was. */
export function mergeInto(known: GameRecord | undefined, record: GameRecord): GameRecord {
  const isMerged = !known && record.games.length < 2 && !record.erased;
  return isMerged ? record : mergeRecords(known ?? recordOf(record.id, {}), record);
}

export function addRecord(records: RecordsById, record: GameRecord): void {
  records.set(record.id, mergeInto(records.get(record.id), record));
}

export function mergeAll(...groups: Iterable<GameRecord>[]): RecordsById {
  const records: RecordsById = new Map();
  for (const group of groups) for (const record of group) addRecord(records, record);
  return records;
}

/** When anything last happened to the record. */
export const stampOf = ({ games, erased }: GameRecord): number =>
  games.reduce(
    (stamp, game) => Math.max(stamp, game.dealtStamp, game.playedStamp, game.leftStamp, game.graceStamp ?? 0),
    erased?.stamp ?? 0,
  );
