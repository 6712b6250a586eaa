// A sync leaves erased games erased. A restore brings them back, by rewriting a file's records before the same merge.
import { isStarted, type Version } from '../../engine/game.js';
import { isErasedBy, isReset, resetVersion, RESTORED, revived, totalsFamily } from '../erasing.js';
import { type GameRecord, joinTombstones, recordOf, type RecordsById } from '../game-record.js';
import { isWin, type StoredGame } from '../stored-game.js';
import { counterOf, includes, joinVersions } from '../version-vector.js';

/** A version without its count of restores, which says nothing of the moves. */
const movesVersion = ({ version }: StoredGame): Version => ({ ...version, [RESTORED]: 0 });

/** Whether `later` is `game`, or was played on from it. */
export const continues = (later: StoredGame, game: StoredGame): boolean =>
  includes(later.version, movesVersion(game)) && (isWin(later) || !isWin(game));

/** A branch from a file, under a version that survives here without becoming a second copy of a branch that is here. */
function restoredBranch(branch: StoredGame, here: GameRecord): StoredGame {
  if (here.games.some((game) => continues(game, branch))) return branch;
  const earlier = here.games.filter((game) => continues(branch, game));
  const restores = Math.max(0, ...earlier.map(({ version }) => counterOf(version, RESTORED)));
  const game = restores
    ? { ...branch, version: joinVersions(branch.version, { [RESTORED]: restores }) }
    : branch;
  return isErasedBy(here.erased, game) ? revived(game, here.erased) : game;
}

function restoredTotals(record: GameRecord, known: RecordsById): GameRecord {
  let { id } = record;
  for (let times = 1; known.get(id)?.erased; times++) id = `${totalsFamily(record.id)}.restored${times}`;
  return { ...record, id };
}

/**
 * The record to merge in to restore one record of a file. Without `erase`, the file removes nothing from this
 * device.
 */
export function restoredRecord(record: GameRecord, known: RecordsById, erase: boolean): GameRecord {
  if (record.totals) return restoredTotals(record, known);
  const here = known.get(record.id) ?? recordOf(record.id, {});
  const games = record.games.map((branch) => restoredBranch(branch, here));
  const isHere = here.games.some(isStarted) || here.totals;
  // A game that is new here keeps its tombstone, which says whether it counts, and which branches not to take back.
  let erased = erase || (!isHere && games.length) ? record.erased : null;
  if (games.length && here.erased && isReset(here) && !isReset(record)) {
    const joined = joinTombstones(here.erased, erased ?? here.erased);
    erased = { ...joined, version: joinVersions(joined.version, resetVersion(joined, false)) };
  }
  return recordOf(record.id, { games, erased });
}
