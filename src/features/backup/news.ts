import type { Message } from '../../engine/message.js';
import type { FileStatus } from './intents.js';

const ABOUT_FILE = {
  games: 'fileAdded',
  puzzles: 'fileAddedPuzzles',
  updated: 'fileUpdated',
  nothingNew: 'fileNothingNew',
  erasesGames: 'fileErasesGames',
  erasesRecords: 'fileErasesRecords',
} as const;

const ABOUT_CODE = {
  games: 'codeAdded',
  puzzles: 'codeAddedPuzzles',
  updated: 'codeUpdated',
  nothingNew: 'codeNothingNew',
  erasesGames: 'codeErasesGames',
  erasesRecords: 'codeErasesRecords',
} as const;

/** What came of the last file or code that was saved or loaded. */
export function newsOf({ news = [], restored, isPasted }: FileStatus): readonly Message[] {
  if (!restored) return isPasted && news[0]?.key === 'fileForeign' ? [{ key: 'noCode' }] : news;
  const about = isPasted ? ABOUT_CODE : ABOUT_FILE;
  const { added, addedByKind, erased, lowersRecords, changesAnything } = restored;
  if (erased) return [{ key: 'fileAddedAndErased', added, erased }];
  if (!added) return [{ key: changesAnything || lowersRecords ? about.updated : about.nothingNew }];
  const counts: Message[] = [
    { key: about.games, count: addedByKind.game },
    { key: about.puzzles, count: addedByKind.puzzle },
  ];
  return counts.filter(({ count }) => count);
}

export function questionOf({ erased, isPasted }: NonNullable<FileStatus['question']>): Message {
  const about = isPasted ? ABOUT_CODE : ABOUT_FILE;
  return erased ? { key: about.erasesGames, count: erased } : { key: about.erasesRecords };
}
