import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { formatDay, parseDay } from '../../../engine/deals/day.js';
import { LOOKS } from '../../../engine/deck/draw-board.js';
import { todayAt } from '../../../game/config.js';
import type { GameWords } from '../../../ui/formats.js';
import { type Cards, findCards } from '../../teaser/cards.js';
import { type Daily, dailyOn, dateOf, detailOf, titleOf } from '../../teaser/day.js';
import { textOf } from './check.js';
import { palettesFor, recoloured } from './colours.js';
import { download, pngFile, svgAddress, svgFile } from './files.js';
import { loadWords } from './language.js';
import { options, Panel, valueOf } from './panel.js';
import { drawPicture, type Format, FORMATS } from './picture.js';

interface Found {
  readonly daily: Daily;
  readonly cards: Cards;
  readonly words: GameWords;
}

/** Any day's deal or puzzle, by the rules, zone, language and colours of the draft. */
@customElement('studio-pictures')
export class PicturesPanel extends Panel {
  /** Until the editor chooses, tomorrow, and the kind that the preview shows. */
  @state() private date?: string;
  @state() private kind?: string;
  @state() private format: Format = 'social';
  @state() private isOneInk = false;
  @state() private found?: Found;
  @state() private failure = '';
  #search?: { key: string; controller: AbortController };

  get #date(): string {
    return this.date ?? formatDay(todayAt(this.embed.config, Date.now()) + 1);
  }

  get #kind(): string {
    return this.kind ?? (this.embed.attributes.puzzle ? 'puzzle' : 'deal');
  }

  protected override willUpdate(): void {
    const day = parseDay(this.#date);
    const daily = day === undefined ? undefined : dailyOn(day, this.#kind === 'puzzle', this.embed.config);
    const lang = textOf(this.embed, 'lang');
    const key = JSON.stringify([daily, lang]);
    if (key === this.#search?.key) return;
    this.#search?.controller.abort();
    this.#search = { key, controller: new AbortController() };
    this.found = undefined;
    this.failure = daily ? '' : 'Choose a day from the year 2000 on.';
    if (daily) void this.#find(daily, lang, this.#search.controller.signal);
  }

  async #find(daily: Daily, lang: string | undefined, signal: AbortSignal): Promise<void> {
    try {
      const [cards, words] = await Promise.all([findCards(daily, signal), loadWords(lang)]);
      if (cards && !signal.aborted) this.found = { daily, cards, words };
    } catch (error) {
      if (!signal.aborted) this.failure = (error as Error).message;
    }
  }

  #picture({ daily, cards, words }: Found): TemplateResult {
    const look = this.isOneInk
      ? LOOKS.print
      : recoloured(palettesFor(textOf(this.embed, 'theme'))[0], this.embed.colours);
    const caption = {
      title: titleOf(words, daily),
      lines: [dateOf(words, daily, 'long'), detailOf(words, daily)].filter(Boolean),
    };
    const svg = drawPicture(cards.position, look, this.format, caption);
    const name = `freecell-${this.#kind}-${formatDay(daily.day)}-${this.format}`;
    const savePng = async (): Promise<void> =>
      download(`${name}.png`, await pngFile(svg, FORMATS[this.format].pngScale));
    return html`<img src=${svgAddress(svg)} alt=${[caption.title, ...caption.lines].join(', ')} />
      <div class="row">
        <button type="button" class="main" @click=${savePng}>Download PNG</button>
        <button type="button" @click=${() => download(`${name}.svg`, svgFile(svg))}>Download SVG</button>
        <span class="help">${daily.isPuzzle ? 'Puzzle' : 'Deal'} ${cards.number}</span>
      </div>`;
  }

  protected override render(): TemplateResult {
    const formats = Object.entries(FORMATS).map(([format, { label }]) => [format, label] as const);
    return html`<div>
        <h2>A picture of the day’s cards</h2>
        <p class="help">
          For a post or a newsletter, with the rules, language and colours that you chose above.
        </p>
        <div class="fields">
          <div class="field">
            <label for="picture-day">Day</label>
            <input
              id="picture-day"
              type="date"
              min="2000-01-01"
              .value=${this.#date}
              @input=${(event: Event) => (this.date = valueOf(event))}
            />
          </div>
          <div class="field">
            <label for="picture-kind">Cards</label>
            <select id="picture-kind" @change=${(event: Event) => (this.kind = valueOf(event))}>
              ${options(
                [
                  ['deal', 'That day’s deal'],
                  ['puzzle', 'That day’s puzzle'],
                ],
                this.#kind,
              )}
            </select>
          </div>
          <div class="field">
            <label for="picture-format">Size</label>
            <select id="picture-format" @change=${(event: Event) => (this.format = valueOf(event) as Format)}>
              ${options(formats, this.format)}
            </select>
          </div>
          <label class="tick"
            ><input type="checkbox" name="one-ink" @change=${() => (this.isOneInk = !this.isOneInk)} />One
            ink, for print</label
          >
        </div>
      </div>
      <div class="result">
        ${this.found ? this.#picture(this.found) : nothing}
        <p role="status">${this.found ? '' : this.failure || 'Dealing…'}</p>
      </div>`;
  }
}
