// Saving the games to a file or a transfer code, and loading them from either.
import { formatDay } from '../../engine/deals/day.js';
import type { Message } from '../../engine/message.js';
import { Field } from '../../game/field.js';
import { clearNews } from '../../game/panels.js';
import { takeIn } from '../../game/storage.js';
import { type State, type Tools, withEffects, type World } from '../../game/transition.js';
import { writeCode } from '../../storage/backup/transfer-code.js';
import type { Restored } from '../../storage/library.js';
import { NO_STORAGE } from '../../storage/storage-key.js';
import { inSlices } from '../../storage/time-slices.js';

/** A text to load. `isPasted` chooses the words that tell of it. */
interface Source {
  readonly text: string;
  readonly isPasted?: boolean;
}

/** What the open panel shows of the last file or code that was saved or loaded. */
export interface FileStatus {
  readonly news?: readonly Message[];
  readonly restored?: Restored;
  readonly isPasted?: boolean;
  /** A text that would erase something here, and waits for the player's answer. */
  readonly question?: Source & { readonly erased: number };
  /** The text of a file whose download the browser may have blocked. */
  readonly text?: string;
  /** A transfer code that neither a share sheet nor the clipboard took. */
  readonly code?: string;
}

export const fileStatus = new Field<FileStatus>('news', {});
export const isPasteDeclined = new Field('visit', false);

/** What the browser does for Save to a file. */
export interface Downloads {
  /** Returns false if the browser may silently block the download. */
  downloadJson(name: string, text: string): boolean;
  /** Asks the browser not to evict the site's storage. */
  persistStorage(): void;
}

/** Resolves with nothing if a share sheet took the code, and otherwise with whether it was copied instead. */
type SendCode = (code: string, fileName: string) => Promise<{ isCopied: boolean } | undefined>;

/** Slow work for the panel. `isShown` is false once the panel has closed or gone on, or the account has changed. */
type Work = (tools: Tools, isShown: () => boolean) => Promise<FileStatus>;

function start(state: State, work: Work): State {
  const waiting: FileStatus = { news: [{ key: 'fileLoading' }] };
  return withEffects(fileStatus.set(clearNews(state), waiting), async (tools) => {
    const isShown = (): boolean => fileStatus.get(tools.current()) === waiting;
    const status = await work(tools, isShown);
    if (isShown()) tools.apply((later) => fileStatus.set(later, status));
  });
}

/** Until the player has said whether to `erase`, a text that would erase something comes back as a question. */
const load = (state: State, { text, isPasted }: Source, erase?: boolean): State =>
  start(state, (tools, isShown) =>
    takeIn(tools, async (library): Promise<FileStatus> => {
      const preview = erase === undefined && (await library.previewRestore(text));
      if (preview && 'key' in preview) return { news: [preview], isPasted };
      const wouldErase = preview && (preview.erased > 0 || preview.lowersRecords);
      if (wouldErase && isShown()) return { question: { text, isPasted, erased: preview.erased } };
      // If the panel has closed and the player cannot be asked, restore without erasing.
      const outcome = await library.restore(text, { erase: erase ?? !wouldErase });
      if ('key' in outcome) return { news: [outcome], isPasted };
      if (outcome.added) library.changeSettings({ knowsHowToMove: true });
      return { restored: outcome, isPasted };
    }),
  );

export const intents = {
  saveFile: (state: State, _: World, { downloads }: { downloads: Downloads }): State =>
    start(state, async ({ storage: { library } }) => {
      // A player who saves a file cares for their games, so ask for persistent storage even if the browser prompts.
      if (state.storageKey !== NO_STORAGE) downloads.persistStorage();
      const text = await library.exportData();
      const isSure = downloads.downloadJson(`freecell-${formatDay(state.today)}.json`, text);
      return { news: library.isFailing ? [{ key: 'fileIncomplete' }] : [], text: isSure ? undefined : text };
    }),

  sendCode: (state: State, _: World, { send }: { send: SendCode }): State =>
    start(state, async ({ storage: { library }, ports }, isShown) => {
      const code = await writeCode(await library.exportData(), inSlices(ports.clock));
      if (!isShown()) return {};
      const unshared = await send(code, `freecell-${formatDay(state.today)}.txt`);
      const keys = [
        library.isFailing && 'codeIncomplete',
        unshared?.isCopied && 'codeCopied',
        'codeNextStep',
      ] as const;
      return {
        news: keys.flatMap((key) => (key ? { key } : [])),
        code: unshared?.isCopied === false ? code : undefined,
      };
    }),

  loadFile: (state: State, _: World, source: Source): State => load(state, source),

  answerFile(state: State, _: World, { erase }: { erase: boolean }): State {
    const { question } = fileStatus.get(state);
    return question ? load(state, question, erase) : state;
  },

  showFileStatus: (state: State, _: World, { status }: { status: FileStatus }): State =>
    state.panel ? fileStatus.set(state, status) : state,

  declinePaste: (state: State): State => isPasteDeclined.set(state, true),
};

declare module '../../game/intent.js' {
  interface Intents {
    backup: typeof intents;
  }
}
