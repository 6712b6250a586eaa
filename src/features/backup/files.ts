import { html, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { formatDay } from '../../deals/day.js';
import type { Message } from '../../game/message.js';
import { downloadJson, readText } from '../../platform/files.js';
import { MOST_DATA_BYTES, TOO_LARGE } from '../../game/library.js';
import { GamePart } from '../../ui/game-part.js';
import { button } from '../../ui/widgets.js';

/** Save to a file and Load from a file: `exportData` and `importData` for the player. */
export class Files extends GamePart {
  @state() private news?: Message;
  @query('input') private picker!: HTMLInputElement;

  protected override render(): TemplateResult {
    const { words, news } = this;
    return html`
      <hr />
      <p class="note">${words.say('filesNote')}</p>
      <input type="file" hidden @change=${this.#onChosen} />
      <div class="choices">
        ${button(words.say('saveFile'), () => this.#save())}
        ${button(words.say('loadFile'), () => this.picker.click())}
      </div>
      <p role="status">${news && words.tell(news)}</p>
    `;
  }

  async #save(): Promise<void> {
    const { library, today } = this.controls.store;
    downloadJson(`freecell-${formatDay(today)}.json`, await library.exportData());
    this.news = library.isFailing ? { key: 'fileIncomplete' } : undefined;
  }

  async #onChosen(): Promise<void> {
    const file = this.picker.files![0];
    // Otherwise choosing the same file again would be no change.
    this.picker.value = '';
    if (!file) return;
    this.news = { key: 'fileLoading' };
    this.news = (await this.#load(file)) ?? { key: 'fileLoaded' };
  }

  /** Resolves with what went wrong, if anything did. */
  async #load(file: File): Promise<Message | undefined> {
    if (file.size > MOST_DATA_BYTES) return TOO_LARGE;
    const text = await readText(file);
    return text === null ? { key: 'fileUnreadable' } : this.controls.session.keeper.importData(text);
  }
}
