import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { readText } from '../../platform/files.js';
import { MOST_DATA_BYTES, TOO_LARGE } from '../../game/library.js';
import { GamePart } from '../../ui/game-part.js';
import { button } from '../../ui/widgets.js';

/** Save to a file and Load from a file: `exportData` and `importData` for the player. */
export class Files extends GamePart {
  @query('input') private picker!: HTMLInputElement;

  protected override render(): TemplateResult {
    const { words } = this;
    const news = this.snapshot.panelNews;
    return html`
      <hr />
      <p class="note">${words.say('filesNote')}</p>
      <input type="file" hidden @change=${this.#onChosen} />
      <div class="choices">
        ${button(words.say('saveFile'), () => this.dispatch('saveFile'))}
        ${button(words.say('loadFile'), () => this.picker.click())}
      </div>
      <p role="status">${news && /^(file|data)/.test(news.key) ? words.tell(news) : ''}</p>
    `;
  }

  async #onChosen(): Promise<void> {
    const file = this.picker.files![0];
    // Otherwise choosing the same file again would be no change.
    this.picker.value = '';
    if (!file) return;
    if (file.size > MOST_DATA_BYTES) return void this.dispatch({ type: 'report', news: TOO_LARGE });
    const text = await readText(file);
    this.dispatch(
      text === null ? { type: 'report', news: { key: 'fileUnreadable' } } : { type: 'loadFile', text },
    );
  }
}
