import type { FileStatus } from './intents.js';
import type { Message } from '../../engine/message.js';

/** What came of the last file that was saved or loaded. */
export function newsOf({ news, restored }: FileStatus = {}): Message[] {
  if (!restored) return news ? [news] : [];
  const { added, addedByKind, erased, lowersRecords, changesAnything } = restored;
  if (erased) return [{ key: 'fileAddedAndErased', added, erased }];
  if (!added) return [{ key: changesAnything || lowersRecords ? 'fileUpdated' : 'fileNothingNew' }];
  const counts: Message[] = [
    { key: 'fileAdded', count: addedByKind.game },
    { key: 'fileAddedPuzzles', count: addedByKind.puzzle },
  ];
  return counts.filter(({ count }) => count);
}
