// The text of `exportData` and `importData`.
import type { Message } from '../game/message.js';
import { splitMoves } from '../rules/text/notation.js';
import { isObject, isText, listOf } from './fields.js';
import { type GameRecord, type RecordsById, readRecord } from './game-record.js';
import { restoreGame, type StoredGame } from './stored-game.js';

const FORMAT = 2;
const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 1e6;
export const TOO_LARGE: Message = { key: 'dataTooLarge', number: MOST_MEGABYTES };

/** A game that was only dealt is this device's own affair. */
export const isExported = ({ startedAt }: StoredGame): boolean => startedAt !== null;

/** The same data always gives the same text. */
export function writeData(records: RecordsById): string {
  const sorted = [...records.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return JSON.stringify({
    format: FORMAT,
    games: sorted
      .flatMap(({ games }) => games.filter(isExported))
      .map((game) => ({ ...game, moves: splitMoves(game.moves), redo: splitMoves(game.redo) })),
    totals: sorted.flatMap(({ id, totals }) => (totals ? { id, ...totals } : [])),
    erased: sorted.flatMap(({ id, erased }) => (erased ? { id, ...erased } : [])),
  });
}

/** Anything but a list of moves becomes a value that fails its check. */
const joinMoves = (moves: unknown): string | null =>
  listOf(isText)(moves) ? (moves as string[]).join(' ') : null;

const AS_RECORD = {
  games: (game: Record<string, unknown>) => ({
    games: [{ ...game, moves: joinMoves(game.moves), redo: joinMoves(game.redo ?? []) }],
  }),
  totals: (totals: object) => ({ games: [], totals }),
  erased: (erased: object) => ({ games: [], erased }),
};

/** The records in a text, their moves not yet checked, or why it is refused. One fault refuses it all. */
export function readData(text: string): GameRecord[] | Message {
  if (text.length > MOST_BYTES || new Blob([text]).size > MOST_BYTES) return TOO_LARGE;
  let data: unknown;
  try {
    // An editor may have put a byte-order mark in front, which `trim` takes for a space.
    data = JSON.parse(text.trim());
  } catch {
    return { key: 'dataUnreadable' };
  }
  if (!isObject(data) || typeof data.format !== 'number') return { key: 'dataForeign' };
  if (data.format > FORMAT) return { key: 'dataNewer', number: data.format };
  if (data.format !== FORMAT || !data.games) return { key: 'dataForeign' };

  const records: GameRecord[] = [];
  for (const [list, asRecord] of Object.entries(AS_RECORD)) {
    const items = data[list] ?? [];
    if (!Array.isArray(items)) return { key: 'dataDamaged', place: list };
    for (const [index, item] of items.entries()) {
      let fault: string | undefined;
      const record = readRecord(
        isObject(item) && { id: item.id, ...asRecord(item) },
        (field) => (fault ??= field),
      );
      if (fault) return { key: 'dataDamaged', place: `${list}[${index}].${fault}` };
      records.push(record!);
    }
  }
  return records;
}

const GAMES_AT_A_TIME = 100;

/** Replays the games that are not `known` already, with a `rest` now and then. Says which one is false, if any. */
export async function checkMoves(
  records: GameRecord[],
  known: RecordsById,
  rest: () => Promise<void>,
): Promise<Message | undefined> {
  const cardsOf = ({ variant, cells, dealNumber, board, moves, status }: StoredGame): string =>
    [variant, cells, dealNumber, board, moves, status].join();
  let replayed = 0;
  for (const [index, game] of records.flatMap(({ games }) => games).entries()) {
    if (known.get(game.id)?.games.some((line) => cardsOf(line) === cardsOf(game))) continue;
    if (!restoreGame(game)) return { key: 'dataFalseGame', number: index + 1 };
    if (++replayed % GAMES_AT_A_TIME === 0) await rest();
  }
}
