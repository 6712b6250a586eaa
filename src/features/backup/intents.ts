// Save to a file and Load from a file.
import { formatDay } from '../../engine/deals/day.js';
import type { Message } from '../../engine/message.js';
import { Field } from '../../game/field.js';
import { clearNews } from '../../game/panels.js';
import { takeIn } from '../../game/storage.js';
import { type State, type Tools, withEffects, type World } from '../../game/transition.js';
import type { Restored } from '../../storage/library.js';

/** What the open panel shows of the last file that was saved or loaded. */
export interface FileStatus {
  readonly news?: Message;
  readonly restored?: Restored;
  /** A file that would erase something here, and waits for the player's answer. */
  readonly question?: { readonly text: string; readonly erased: number };
  /** The text of a file whose download the browser may have blocked. */
  readonly text?: string;
}

export const fileStatus = new Field<FileStatus>('news', {});

/** What the browser does for Save to a file. */
export interface Downloads {
  /** Returns false if the browser may block it without a word. */
  downloadJson(name: string, text: string): boolean;
  /** Asks the browser not to evict the site's storage. */
  persistStorage(): void;
}

async function writeFile(
  { storage: { library }, current }: Tools,
  downloads: Downloads,
): Promise<FileStatus> {
  const { storageKey, today } = current();
  // Only here, where the player has shown that they care: some browsers ask for their permission.
  if (storageKey !== 'none') downloads.persistStorage();
  const text = await library.exportData();
  const isSure = downloads.downloadJson(`freecell-${formatDay(today)}.json`, text);
  return { news: library.isFailing ? { key: 'fileIncomplete' } : undefined, text: isSure ? undefined : text };
}

/** Until the player has said whether to `erase`, a file that would erase something comes back as a question. */
async function readFile(tools: Tools, text: string, erase?: boolean): Promise<FileStatus> {
  if (erase === undefined) {
    const preview = await tools.storage.library.previewRestore(text);
    if ('key' in preview) return { news: preview };
    if (preview.erased || preview.lowersRecords) return { question: { text, erased: preview.erased } };
  }
  const outcome = await takeIn(tools, (library) => library.restore(text, { erase: erase ?? true }));
  return 'key' in outcome ? { news: outcome } : { restored: outcome };
}

const loading = (state: State, text: string, erase?: boolean): State =>
  withEffects(fileStatus.set(clearNews(state), { news: { key: 'fileLoading' } }), async (tools) =>
    tools.send({ type: 'fileDone', file: await readFile(tools, text, erase) }),
  );

export const intents = {
  saveFile: (state: State, _: World, { downloads }: { downloads: Downloads }): State =>
    withEffects(fileStatus.set(state, {}), async (tools) =>
      tools.send({ type: 'fileDone', file: await writeFile(tools, downloads) }),
    ),

  loadFile: (state: State, _: World, { text }: { text: string }): State => loading(state, text),

  answerFile(state: State, _: World, { erase }: { erase: boolean }): State {
    const { question } = fileStatus.get(state);
    return question ? loading(state, question.text, erase) : state;
  },

  /** If the panel has been closed meanwhile, there is nobody to ask, and the answer that loses nothing is taken. */
  fileDone: (state: State, _: World, { file }: { file: FileStatus }): State =>
    file.question && !state.panel ? loading(state, file.question.text, false) : fileStatus.set(state, file),
};

declare module '../../game/intent.js' {
  interface Intents {
    backup: typeof intents;
  }
}
