// Turns what format 1 stored into records. docs/storage.md describes both.
import { dayAt, parseDay } from '../../engine/deals/day.js';
import { isRecorded } from '../../engine/game.js';
import { STANDARD } from '../../engine/rules/rules.js';
import { splitMoves } from '../../engine/rules/text/notation.js';
import { isCount, isId, isObject, isText, listOf, type OnFault, readShape } from '../fields.js';
import {
  type GameRecord,
  mergeAll,
  recordOf,
  type RecordsById,
  stampOf,
  TOTALS,
  type Totals,
} from '../game-record.js';
import type { Entries } from '../key-value-store.js';
import { isStamp } from '../stamps.js';
import { isWin, readStoredGame, restoreGame, type StoredGame } from '../stored-game.js';
import { joinAll } from '../version-vector.js';

function convertGame(key: string, old: unknown, onFault: OnFault): StoredGame | undefined {
  if (!isObject(old) || !isText(old.moves)) return void onFault('moves');
  const moves = splitMoves(old.moves as string);
  const moveCount = isCount(old.moveCount) ? (old.moveCount as number) : moves.length;
  const savedAt = isStamp(old.savedAt) ? (old.savedAt as number) : 1;
  const day = parseDay(old.date) ?? NaN;
  const won = /^result\/|\/won$/.test(key);
  const game = readStoredGame(
    {
      ...old,
      ...STANDARD,
      status: won ? 'won' : 'unfinished',
      moves: moves.slice(0, moveCount).join(' '),
      redo: moves.slice(moveCount).join(' '),
      // Format 1 kept only the last write, so a later one supersedes an earlier.
      version: moves.length ? { 'format-1': savedAt } : {},
      dealtStamp: 0,
      playedStamp: savedAt,
      playedAt: moves.length ? savedAt : null,
      par: old.solverMoves,
      preview: isCount(old.startedAt) && day > dayAt(old.startedAt as number),
      inTime: won && dayAt(savedAt) <= day + 1,
    },
    onFault,
  );
  if (game && restoreGame(game)) return game;
  onFault('moves');
}

/** Equal figures get equal ids, so that a migration that fails and is repeated cannot count them twice. */
function totalsId(counted: readonly string[], { played, won, bestTimeMs }: Totals): string {
  const id = `totals:${counted.at(-1)?.replace('/', ':')}:${played}:${won}`;
  return counted.length && isId(id) ? id : `totals:${played}:${won}:${bestTimeMs}`;
}

/**
 * The records for the format 1 entries among `entries`. Its totals are kept only for the games that it did not
 * keep. `known` tells which games came over earlier, as some have if a tab of format 1 has saved since.
 */
export function convertGames(
  entries: Entries,
  known: RecordsById,
  onFault: (key: string) => void,
): GameRecord[] {
  const games: StoredGame[] = [];
  for (const [key, value] of entries) {
    const game = /^(game|result|pending)\//.test(key) && convertGame(key, value, () => onFault(key));
    if (game) games.push(game);
  }
  const records = mergeAll(games.map((game) => recordOf(game.id, { games: [game] })));
  const counts = entries.get('records');
  if (counts !== undefined && !isObject(counts)) onFault('records');
  if (!isObject(counts)) return [...records.values()];

  const totals = readShape(TOTALS, counts, () => onFault('records'));
  // Only the latest hundred first moves and wins were listed. Any other was counted unless it is still pending.
  const listed = listOf(isText)(counts.counted) ? (counts.counted as string[]) : [];
  const wasCounted = (id: string, milestone: string): boolean =>
    listed.includes(`${id}/${milestone}`) || (!known.has(id) && !entries.has(`pending/${id}/${milestone}`));
  let { played, won } = totals;
  const tombstones: GameRecord[] = [];
  for (const record of mergeAll(known.values(), records.values()).values()) {
    const { id } = record;
    const branches = record.games.filter(isRecorded);
    const stamp = stampOf(record);
    if (!branches.length) continue;
    if (branches.some(isWin)) {
      if (wasCounted(id, 'played')) played--;
      if (wasCounted(id, 'won')) won--;
    } else if (listed.includes(`${id}/won`)) {
      // The game was won in another tab, and only the totals record that.
      const version = joinAll(branches);
      tombstones.push(recordOf(id, { erased: { version, reset: false, stamp } }));
    } else if (
      !known.has(id) &&
      !listed.includes(`${id}/played`) &&
      Number(branches[0].startedAt) < Number(counts.resetAt)
    ) {
      // The game was begun before the records were reset.
      tombstones.push(recordOf(id, { erased: { version: {}, reset: true, stamp } }));
    } else if (wasCounted(id, 'played')) {
      played--;
    }
  }
  const latest = games.reduce((stamp, game) => Math.max(stamp, isWin(game) ? game.playedStamp : 0), 0);
  const rest = {
    ...totals,
    played: Math.max(played, 0),
    won: Math.max(won, 0),
    leftStamp: totals.played > totals.won ? latest : 0,
  };
  return [...records.values(), ...tombstones, recordOf(totalsId(listed, totals), { totals: rest })];
}
