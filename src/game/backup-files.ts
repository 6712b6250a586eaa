// Performs Save to a file and Load from a file. It is fetched when first wanted.
import { formatDay } from '../engine/deals/day.js';
import type { FileStatus } from './backup.js';
import type { Runner } from './runner.js';

export async function saveFile({ storage: { library }, snapshot, page }: Runner): Promise<FileStatus> {
  // Only here, where the player has shown that they care: some browsers ask for their permission.
  if (snapshot.storageKey !== 'none') page.persistStorage();
  const text = await library.exportData();
  const isSure = page.download(`freecell-${formatDay(snapshot.today)}.json`, text);
  return { news: library.isFailing ? { key: 'fileIncomplete' } : undefined, text: isSure ? undefined : text };
}

/** Until the player has said whether to `erase`, a file that would erase something comes back as a question. */
export async function loadFile(runner: Runner, text: string, erase?: boolean): Promise<FileStatus> {
  if (erase === undefined) {
    const preview = await runner.storage.library.previewRestore(text);
    if ('key' in preview) return { news: preview };
    if (preview.erased || preview.lowersRecords) return { question: { text, erased: preview.erased } };
  }
  const outcome = await runner.takeIn((library) => library.restore(text, { erase: erase ?? true }));
  return 'key' in outcome ? { news: outcome } : { restored: outcome };
}
