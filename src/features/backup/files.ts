import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { gameList } from '../../game/game-list.js';
import { MOST_DATA_BYTES, TOO_LARGE } from '../../storage/backup/text.js';
import type { Message } from '../../engine/message.js';
import { GamePart } from '../../ui/game-part.js';
import { textToCopy } from '../../ui/fields.js';
import { sentences } from '../../ui/formats.js';
import { button } from '../../ui/widgets.js';
import * as downloads from './download.js';
import { type FileStatus, fileStatus } from './intents.js';
import { newsOf } from './news.js';
import { whyNotKept } from '../../ui/panels/not-kept.js';

/** Resolves with null if the file cannot be read. Unlike `Blob.text`, this follows a UTF-16 byte-order mark. */
const readText = (file: Blob): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });

/** About a thousand games. A text box that holds more freezes a phone. */
const LONGEST_TO_COPY = 1e6;

/** Save to a file and Load from a file, at the foot of a panel. */
export class Files extends GamePart {
  @query('input') private picker!: HTMLInputElement;
  #shown?: { file: FileStatus; games: unknown };

  protected override render(): TemplateResult {
    const { words, snapshot } = this;
    const file = fileStatus.get(snapshot);
    const { question, text } = file;
    return html`
      <hr />
      <p class="note">${whyNotKept(snapshot) ? '' : words.say('filesNote')}</p>
      <input type="file" hidden @change=${this.#onChosen} />
      <div class="choices">
        ${button(words.say('saveFile'), () => this.dispatch({ type: 'saveFile', downloads }))}
        ${button(words.say('loadFile'), () => this.picker.click(), { focus: 'heir' })}
      </div>
      <p role="status">${sentences(words, newsOf(file))}</p>
      ${question && this.#ask(question)} ${text && this.#offerText(text)}
    `;
  }

  #ask({ erased }: NonNullable<FileStatus['question']>): TemplateResult {
    const { words } = this;
    const answer = (erase: boolean) => () => this.dispatch({ type: 'answerFile', erase });
    return html`<div role="alert">
      <p>${erased ? words.say('fileErasesGames', { count: erased }) : words.say('fileErasesRecords')}</p>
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

  async #onChosen(): Promise<unknown> {
    const file = this.picker.files?.[0];
    // Otherwise choosing the same file again would be no change.
    this.picker.value = '';
    if (!file) return;
    const tell = (news: Message): unknown => this.dispatch({ type: 'fileDone', file: { news } });
    if (file.size > MOST_DATA_BYTES) return tell(TOO_LARGE);
    const text = await readText(file);
    return text === null ? tell({ key: 'fileUnreadable' }) : this.dispatch({ type: 'loadFile', text });
  }

  /** Restored games make the panel longer, which can push the news out of sight. */
  protected override updated(): void {
    const file = fileStatus.get(this.snapshot);
    const games = gameList.get(this.snapshot);
    const hasChanged = file !== this.#shown?.file || games !== this.#shown?.games;
    if (newsOf(file).length && hasChanged) this.find('[role=status]')?.scrollIntoView({ block: 'nearest' });
    this.#shown = { file, games };
  }
}
