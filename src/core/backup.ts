// Save to a file and Load from a file: the intents, and the effects that they ask for.
import { formatDay } from '../deals/day.js';
import type { Restored } from '../game/library.js';
import type { Message } from '../game/message.js';
import type { Runner } from './runner.js';
import { type State, withEffects, type World } from './state.js';

/** What the open panel shows of the last file that was saved or loaded. */
export interface FileStatus {
  readonly news?: Message;
  /** A file that would erase something here, and waits for the player's answer. */
  readonly question?: { readonly text: string; readonly erased: number };
  /** The text of a file whose download the browser may have blocked. */
  readonly text?: string;
}

const loading = (state: State, text: string, erase?: boolean): State =>
  withEffects(
    { ...state, panelNews: undefined, file: { news: { key: 'fileLoading' } } },
    { type: 'loadFile', text, erase },
  );

export const backup = {
  saveFile: (state: State): State => withEffects({ ...state, file: undefined }, { type: 'saveFile' }),

  loadFile: (state: State, _: World, { text }: { text: string }): State => loading(state, text),

  answerFile: (state: State, _: World, { erase }: { erase: boolean }): State =>
    state.file?.question ? loading(state, state.file.question.text, erase) : state,

  /** If the panel has been closed meanwhile, there is nobody to ask, and the answer that loses nothing is taken. */
  fileDone: (state: State, _: World, { file }: { file: FileStatus }): State =>
    file.question && !state.panel ? loading(state, file.question.text, false) : { ...state, file },
};

export async function saveFile({ storage: { library }, snapshot, page }: Runner): Promise<FileStatus> {
  // Only here, where the player has shown that they care: some browsers ask for their permission.
  if (snapshot.storageKey !== 'none') page.persistStorage();
  const text = await library.exportData();
  const isSure = page.download(`freecell-${formatDay(snapshot.today)}.json`, text);
  return { news: library.isFailing ? { key: 'fileIncomplete' } : undefined, text: isSure ? undefined : text };
}

function describe({ added, erased, lowersRecords, changesAnything }: Restored): Message {
  if (erased) return { key: 'fileAddedAndErased', added, erased };
  if (added) return { key: 'fileAdded', count: added };
  return { key: changesAnything || lowersRecords ? 'fileUpdated' : 'fileNothingNew' };
}

/** Until the player has said whether to `erase`, a file that would erase something comes back as a question. */
export async function loadFile(runner: Runner, text: string, erase?: boolean): Promise<FileStatus> {
  if (erase === undefined) {
    const preview = await runner.storage.library.previewRestore(text);
    if ('key' in preview) return { news: preview };
    if (preview.erased || preview.lowersRecords) return { question: { text, erased: preview.erased } };
  }
  const outcome = await runner.takeIn((library) => library.restore(text, { erase: erase ?? true }));
  return { news: 'key' in outcome ? outcome : describe(outcome) };
}
