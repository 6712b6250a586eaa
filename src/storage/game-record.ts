// The one merge, for two tabs, an import and a host's sync. Order and repetition make no difference to it.
import type { Version } from '../game/game.js';
import {
  isCount,
  isFlag,
  isId,
  isObject,
  listOf,
  type OnFault,
  orNull,
  readShape,
  type Shape,
} from './fields.js';
import { isStamp, isVersion, readStoredGame, type StoredGame } from './stored-game.js';

/** Erases the lines of a game up to a version. Moves that its eraser never saw live on. */
export interface Tombstone {
  readonly version: Version;
  /** The records were reset since the game began, so it counts only once it is won. */
  readonly reset: boolean;
  /** That of the game, so that the tombstone is kept at hand for as long as the game would have been. */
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

/** All that is known under one id: the lines of a game, or totals, and how much of that has been erased. */
export interface GameRecord {
  readonly id: string;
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

export const TOTALS: Shape<Totals> = {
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
  return {
    id: value.id as string,
    games: games.filter((game): game is StoredGame => game?.id === value.id),
    totals: value.totals ? readShape(TOTALS, value.totals, onFault)! : null,
    erased: (value.erased ? readShape(TOMBSTONE, value.erased, onFault) : null) ?? null,
  };
}

const countOf = (version: Version, replicaId: string): number =>
  Object.hasOwn(version, replicaId) ? version[replicaId] : 0;
const isWithin = (a: Version, b: Version): boolean =>
  Object.keys(a).every((replicaId) => a[replicaId] <= countOf(b, replicaId));

export const joinVersions = (a: Version, b: Version): Version =>
  Object.fromEntries(
    Object.keys({ ...a, ...b })
      .sort()
      .map((replicaId) => [replicaId, Math.max(countOf(a, replicaId), countOf(b, replicaId))]),
  );

/** An order that means nothing, but is the same everywhere. */
const byText = (a: unknown, b: unknown): number => {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(first > second) - Number(first < second);
};

/** Whether `later` holds all that is worth keeping of `game`. */
function supersedes(later: StoredGame, game: StoredGame): boolean {
  if (!isWithin(game.version, later.version) || (game.status === 'won' && later.status !== 'won'))
    return false;
  if (!isWithin(later.version, game.version)) return true;
  if (later.moves !== game.moves) return !game.moves || later.moves.startsWith(`${game.moves} `);
  const lead = later.hints - game.hints || later.leftStamp - game.leftStamp || later.revision - game.revision;
  return (lead || byText(later, game)) > 0;
}

export function mergeRecords(a: GameRecord, b: GameRecord): GameRecord {
  const tombstones = [a.erased, b.erased].filter((mark) => !!mark);
  const erased = tombstones.length
    ? {
        version: tombstones.reduce<Version>((joined, { version }) => joinVersions(joined, version), {}),
        reset: tombstones.some(({ reset }) => reset),
        stamp: Math.max(...tombstones.map(({ stamp }) => stamp)),
      }
    : null;
  const all = [...a.games, ...b.games].sort(byText);
  const games = all.filter(
    (game, index) =>
      !(index && !byText(game, all[index - 1])) &&
      !(erased && isWithin(game.version, erased.version)) &&
      !all.some((other) => other !== game && supersedes(other, game)),
  );
  const totals = erased ? null : ([a.totals, b.totals].filter(Boolean).sort(byText)[0] ?? null);
  return { id: a.id, games, totals, erased };
}

export function addRecord(records: RecordsById, record: GameRecord): void {
  const known = records.get(record.id);
  const isPlain = !known && record.games.length < 2 && !record.erased;
  records.set(record.id, isPlain ? record : mergeRecords(known ?? recordOf(record.id, {}), record));
}

export function gather(...groups: Iterable<GameRecord>[]): RecordsById {
  const records: RecordsById = new Map();
  for (const group of groups) for (const record of group) addRecord(records, record);
  return records;
}

export const isSameRecord = (a?: GameRecord, b?: GameRecord): boolean =>
  a === b || !byText(a ?? null, b ?? null);

/** When anything last happened to it. */
export const stampOf = ({ games, erased }: GameRecord): number =>
  Math.max(
    erased?.stamp ?? 0,
    ...games.flatMap((game) => [game.dealtStamp, game.playedStamp, game.leftStamp]),
  );

/** What resetting the records does to a record: wins and totals go, and a game under way is no longer counted. */
export function resetOf(record: GameRecord): GameRecord | undefined {
  const begun = record.games.filter(({ startedAt }) => startedAt !== null);
  if (!begun.length && !record.totals) return;
  const wins = begun.filter(({ status }) => status === 'won');
  const version = wins.reduce<Version>((joined, game) => joinVersions(joined, game.version), {});
  return recordOf(record.id, { erased: { version, reset: true, stamp: stampOf(record) } });
}
