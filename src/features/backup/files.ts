import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Message } from '../../engine/message.js';
import { gameList } from '../../game/game-list.js';
import { MOST_DATA_BYTES, TOO_LARGE } from '../../storage/backup/text.js';
import { copyText } from '../../ui/clipboard.js';
import { textToCopy } from '../../ui/fields.js';
import { sentences } from '../../ui/formats.js';
import { GamePart } from '../../ui/game-part.js';
import { whyNotKept } from '../../ui/panels/not-kept.js';
import { shareText } from '../../ui/share-sheet.js';
import { button } from '../../ui/widgets.js';
import { downloadJson } from './download.js';
import { type FileStatus, fileStatus } from './intents.js';
import { newsOf, questionOf } from './news.js';
import { isPersisted, persistStorage } from './persistence.js';

/** About a thousand games. A text box that holds more freezes a phone. */
const LONGEST_TO_COPY = 1e6;
/** Chat apps cut off longer messages. */
const LONGEST_TO_SEND = 4000;

/** Resolves with null if the file cannot be read. Unlike `Blob.text`, this follows a UTF-16 byte-order mark. */
const readText = (file: Blob): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });

const send = (code: string, fileName: string): ReturnType<typeof shareText> =>
  shareText(
    code,
    code.length > LONGEST_TO_SEND ? new File([code], fileName, { type: 'text/plain' }) : undefined,
  );

/** The ways to save and load the games: at the foot of a panel, or for loading alone, as the Paste dialog. */
export class Files extends GamePart {
  @state() private isPersisted = true;
  #shown?: { file: FileStatus; games: unknown };

  protected override render(): TemplateResult {
    const { words, snapshot, dispatch } = this.scene;
    const file = fileStatus.get(snapshot);
    const { question, text, code } = file;
    const isOnlyHere = !whyNotKept(snapshot) && !snapshot.config.account;
    const isAtRisk = !this.isPersisted && snapshot.stats.won > 0;
    const load = button(words.say('loadFile'), () => this.find<HTMLElement>('input')?.click(), {
      focus: 'heir',
    });
    const paste = button(words.say('paste'), () => this.#paste());
    const downloads = { downloadJson, persistStorage };
    return html`
      ${
        snapshot.panel === 'paste'
          ? html`<p>${words.say('pasteHow')}</p>
              <div class="choices">${paste}${load}</div>`
          : html`<hr />
              <p class="note">${isOnlyHere ? words.say(isAtRisk ? 'filesAtRisk' : 'filesNote') : ''}</p>
              <div class="choices">
                ${button(words.say('saveFile'), () => dispatch({ type: 'saveFile', downloads }))}${load}
              </div>
              <div class="choices">
                ${button(words.say('moveToDevice'), () => dispatch({ type: 'sendCode', send }))}${paste}
              </div>`
      }
      <input type="file" hidden @change=${this.#onChosen} />
      <p role="status">${sentences(words, newsOf(file))}</p>
      ${question && this.#ask(question)} ${text && this.#offerText(text)} ${code && this.#offerCode(code)}
      ${
        file.isPasted && file.news
          ? html`<textarea
              aria-label=${words.say('pasteHere')}
              placeholder=${words.say('pasteHere')}
              @beforeinput=${this.#onPasted}
            ></textarea>`
          : ''
      }
    `;
  }

  #ask(question: NonNullable<FileStatus['question']>): TemplateResult {
    const { words } = this;
    const answer = (erase: boolean) => () => this.dispatch({ type: 'answerFile', erase });
    return html`<div role="alert">
      <p>${words.tell(questionOf(question))}</p>
      <div class="choices">
        ${button(words.say('fileKeepMine'), answer(false), { look: 'primary', focus: 'at-once' })}
        ${button(words.say('fileEraseToo'), answer(true))}
      </div>
    </div>`;
  }

  #offerText(text: string): TemplateResult {
    const { words } = this;
    const isShown = text.length <= LONGEST_TO_COPY;
    return html`<p role="alert">${words.say(isShown ? 'fileCopyInstead' : 'fileTooLongToCopy')}</p>
      ${isShown ? textToCopy(words.say('saveFile'), text) : ''}`;
  }

  /** A browser lets a page copy only just after a press, and a long code takes longer than that to make. */
  #offerCode(code: string): TemplateResult {
    const label = this.words.say('copyCode');
    const copy = async (): Promise<unknown> =>
      (await copyText(code)) && this.#show({ news: [{ key: 'codeCopied' }, { key: 'codeNextStep' }] });
    return html`<div class="choices">${button(label, copy)}</div>
      ${code.length <= LONGEST_TO_COPY ? textToCopy(label, code) : ''}`;
  }

  #show(status: FileStatus): void {
    this.dispatch({ type: 'showFileStatus', status });
  }

  #load(text: string, isPasted?: boolean): void {
    // If the panel has gone meanwhile, the account may have changed, so the text is not loaded.
    if (this.isConnected) this.dispatch({ type: 'loadFile', text, isPasted });
  }

  /** Where the clipboard is empty or cannot be read, the player gets a box to paste into. */
  async #paste(): Promise<void> {
    const text = await navigator.clipboard?.readText?.().catch(() => '');
    if (text) this.#load(text, true);
    else this.#show({ isPasted: true, news: [] });
  }

  /** Takes what is pasted or dropped before the box has to lay it out, which for a long code would take seconds. */
  #onPasted(event: InputEvent): void {
    event.preventDefault();
    const text = event.data ?? event.dataTransfer?.getData('text/plain');
    if (text) this.#load(text, true);
  }

  async #onChosen({ target: picker }: Event & { target: HTMLInputElement }): Promise<void> {
    const file = picker.files?.[0];
    // Cleared so that choosing the same file again fires `change`.
    picker.value = '';
    if (!file) return;
    const tell = (news: Message): void => this.#show({ news: [news] });
    if (file.size > MOST_DATA_BYTES) return tell(TOO_LARGE);
    const text = await readText(file);
    return text === null ? tell({ key: 'fileUnreadable' }) : this.#load(text);
  }

  protected override firstUpdated(): void {
    if (this.snapshot.panel === 'paste') void this.#paste();
    else if (!whyNotKept(this.snapshot)) void isPersisted().then((answer) => (this.isPersisted = answer));
  }

  /** Restored games make the panel longer, which can push the news out of sight. */
  protected override updated(): void {
    const file = fileStatus.get(this.snapshot);
    const games = gameList.get(this.snapshot);
    const hasChanged = file !== this.#shown?.file || games !== this.#shown?.games;
    if (hasChanged && (file.news ?? file.restored))
      (this.find('textarea') ?? this.find('[role=status]'))?.scrollIntoView({ block: 'nearest' });
    this.#shown = { file, games };
  }
}
