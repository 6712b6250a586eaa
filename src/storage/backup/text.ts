// The text of `exportData` and `importData`, which docs/storage.md describes.
import { isStarted } from '../../engine/game.js';
import type { Kind } from '../library.js';
import type { Message } from '../../engine/message.js';
import { splitMoves } from '../../engine/rules/text/notation.js';
import { addEnglish } from '../../i18n/languages.js';
import { isId, isObject, isText, listOf } from '../fields.js';
import { type GameRecord, readRecord, type RecordsById } from '../game-record.js';
import type { Each } from '../time-slices.js';
import { parseInPieces } from './json-pieces.js';
import { phrases } from './phrases.js';

// Every reader of saved games loads this file, so the English for their errors is added here.
addEnglish(phrases);

/** The longest text that is imported: room for about 250,000 games. */
export const MOST_DATA_BYTES = 250e6;
export const TOO_LARGE: Message = { key: 'dataTooLarge', number: MOST_DATA_BYTES / 1e6 };

const FORMAT = 3;
/** Format 2 is format 3 without the list of puzzles. */
const FORMATS_READ = [2, FORMAT];
/** In the list `erased`, this begins the id of a puzzle. */
const PUZZLE_MARK = 'puzzle:';

/** The same data always gives the same text. */
export async function writeData(data: Record<Kind, RecordsById>, each: Each): Promise<string> {
  // Adding to a string copies nothing, whereas joining a lifetime's games at the end would hold up the page.
  const lists = { games: '', totals: '', erased: '', puzzles: '' };
  const add = (list: keyof typeof lists, item: object): string =>
    (lists[list] += (lists[list] && ',') + JSON.stringify(item));
  for (const [records, list, mark] of [
    [data.game, 'games', ''],
    [data.puzzle, 'puzzles', PUZZLE_MARK],
  ] as const) {
    const byId = [...records.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    await each(byId, ({ id, games, totals, erased }) => {
      for (const game of games.filter(isStarted))
        add(list, { ...game, moves: splitMoves(game.moves), redo: splitMoves(game.redo) });
      if (totals) add('totals', { id, ...totals });
      if (erased) add('erased', { id: mark + id, ...erased });
    });
  }
  const { games, totals, erased, puzzles } = lists;
  return `{"format":${FORMAT},"games":[${games}],"totals":[${totals}],"erased":[${erased}],"puzzles":[${puzzles}]}`;
}

/** Anything but a list of moves becomes a value that fails its check. */
const joinMoves = (moves: unknown): string | null =>
  listOf(isText)(moves) ? (moves as string[]).join(' ') : null;

/** An item of a list as a record of its kind, or the name of its first bad field. */
function readItem(list: string, item: unknown): [Kind, GameRecord] | string {
  if (!isObject(item) || !isId(item.id)) return 'id';
  const holdsGames = list === 'games' || list === 'puzzles';
  const isMarked = list === 'erased' && (item.id as string).startsWith(PUZZLE_MARK);
  const id = (item.id as string).slice(isMarked ? PUZZLE_MARK.length : 0);
  const content = holdsGames
    ? { games: [{ ...item, moves: joinMoves(item.moves), redo: joinMoves(item.redo ?? []) }] }
    : { games: [], [list]: item };
  let fault: string | undefined;
  const record = readRecord({ id, ...content }, (field) => (fault ??= field));
  if (holdsGames && !!item.winIn !== (list === 'puzzles')) fault ??= 'winIn';
  if (list === 'puzzles' && !isId(PUZZLE_MARK + id)) fault ??= 'id';
  if (fault || !record) return fault ?? 'id';
  return [isMarked || list === 'puzzles' ? 'puzzle' : 'game', record];
}

/** The records in a text, their moves not yet replayed, or why it is refused. One fault refuses it all. */
export async function readData(text: string, each: Each): Promise<Record<Kind, GameRecord[]> | Message> {
  if (text.length > MOST_DATA_BYTES) return TOO_LARGE;
  // An editor may have put a byte-order mark in front, which `trim` takes for a space.
  const data = await parseInPieces(text.trim(), each).catch(() => null);
  if (data === null) return { key: 'dataUnreadable' };
  if (typeof data?.format !== 'number') return { key: 'dataForeign' };
  if (data.format > FORMAT) return { key: 'dataNewer', number: data.format };
  if (!FORMATS_READ.includes(data.format) || !data.games) return { key: 'dataForeign' };

  const records: Record<Kind, GameRecord[]> = { game: [], puzzle: [] };
  for (const list of ['games', 'totals', 'erased', 'puzzles']) {
    const items = data[list] ?? [];
    if (!Array.isArray(items)) return { key: 'dataDamaged', place: list };
    let place: string | undefined;
    await each(items.entries(), ([index, item]) => {
      const read = readItem(list, item);
      if (typeof read === 'string') place ??= `${list}[${index}].${read}`;
      else records[read[0]].push(read[1]);
    });
    if (place) return { key: 'dataDamaged', place };
  }
  return records;
}
