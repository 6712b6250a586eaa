// The intents of Save to a file and Load from a file. backup-files.ts performs their effects.
import type { Restored } from '../storage/library.js';
import type { Message } from '../engine/message.js';
import { type State, withEffects, type World } from './state.js';

/** What the open panel shows of the last file that was saved or loaded. */
export interface FileStatus {
  readonly news?: Message;
  readonly restored?: Restored;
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
