import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { describeMove } from '../../../engine/coach/narration.js';
import { type Day, formatDay, parseDay, weekdayOf } from '../../../engine/deals/day.js';
import { drawBoard, LOOKS } from '../../../engine/deck/draw-board.js';
import type { Message } from '../../../engine/message.js';
import type { Position } from '../../../engine/rules/position.js';
import { playLine, positionAfter } from '../../../engine/rules/step.js';
import { todayAt } from '../../../game/config.js';
import { directionOf } from '../../../table/frame/language.js';
import { dotted, type GameWords } from '../../../ui/formats.js';
import { findCards } from '../../teaser/cards.js';
import { type Daily, dailyOn, dateOf, detailOf, titleOf } from '../../teaser/day.js';
import { solve } from '../../worker/solver-client.js';
import { type Embed, textOf } from './check.js';
import { loadWords } from './language.js';
import { Panel, valueOf } from './panel.js';

interface Entry {
  readonly daily: Daily;
  readonly position: Position;
  readonly answer: readonly Message[];
}

interface Week {
  readonly entries: readonly Entry[];
  readonly words: GameWords;
}

async function entryFor(daily: Daily): Promise<Entry> {
  const position = (await findCards(daily))?.position;
  const verdict = position && (await solve(position, 'shortest'));
  if (!position || verdict?.status !== 'solved') throw new Error('The puzzles could not be made.');
  const { steps } = playLine(position, verdict.moves);
  return {
    daily,
    position,
    answer: steps.map((step, index) => describeMove(positionAfter(position, steps, index), step)),
  };
}

const heading = (words: GameWords, daily: Daily): TemplateResult =>
  html`<h4><span>${dateOf(words, daily, 'long')}</span> <span>${detailOf(words, daily)}</span></h4>`;

function pages({ entries, words }: Week): TemplateResult {
  const [first, last] = [entries[0].daily, entries[entries.length - 1].daily];
  const days = [first, last].map(({ day }) => words.date(day)).join(' – ');
  const title = titleOf(words, first);
  return html`<div
    class="pages"
    lang=${words.lang}
    dir=${directionOf(words.lang)}
    tabindex="0"
    role="group"
    aria-label="The sheet"
  >
    <article class="page">
      <h3><span>${title}</span> <small>${days}</small></h3>
      ${entries.map(
        ({ daily, position }) =>
          html`<section>
            ${heading(words, daily)}
            <div class="board" aria-hidden="true">${unsafeHTML(drawBoard(position, LOOKS.print, 480))}</div>
          </section>`,
      )}
      <section class="rules">
        <h4>${words.say('sheetHelp')}</h4>
        ${[words.say('rulePuzzle').split('|')[0], ...words.say('sheetRules').split('|')].map((rule) => html`<p>${rule}</p>`)}
      </section>
    </article>
    <article class="page answers">
      <h3><span>${dotted([title, words.say('sheetAnswers')])}</span> <small>${days}</small></h3>
      ${entries.map(
        ({ daily, answer }) =>
          html`<section>
            ${heading(words, daily)}
            <ol>
              ${answer.map((move) => html`<li>${words.tell(move)}</li>`)}
            </ol>
          </section>`,
      )}
    </article>
  </div>`;
}

/** Seven days' puzzles on one page, in one ink, and their answers on a second. */
@customElement('studio-sheet')
export class Sheet extends Panel {
  /** Until the editor chooses, next Monday. */
  @state() private date?: string;
  @state() private week?: Week;
  @state() private news = '';
  /** Counts the sheets asked for, so that one that is no longer wanted is not shown. */
  #asked = 0;

  get #date(): string {
    const today = todayAt(this.embed.config, Date.now());
    return this.date ?? formatDay(today + 7 - weekdayOf(today));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get('embed') as Embed | undefined;
    if (!changed.has('date') && !(before && before.attributes.lang !== this.embed.attributes.lang)) return;
    this.#asked++;
    this.week = undefined;
    this.news = '';
  }

  async #make(first?: Day): Promise<void> {
    const asked = ++this.#asked;
    this.news = first === undefined ? 'Choose a day from the year 2000 on.' : 'Making the puzzles…';
    if (first === undefined) return;
    try {
      const days = Array.from({ length: 7 }, (_, index) => dailyOn(first + index, true, this.embed.config));
      const [words, entries] = await Promise.all([
        loadWords(textOf(this.embed, 'lang')),
        Promise.all(days.map(entryFor)),
      ]);
      if (asked !== this.#asked) return;
      this.week = { entries, words };
      this.news = '';
    } catch (error) {
      this.news = (error as Error).message;
    }
  }

  protected override render(): TemplateResult {
    return html`<h2>A week of puzzles to print</h2>
      <p class="help">Seven days on one page, in black and white, with the answers on a page of their own.</p>
      <div class="row">
        <div class="field">
          <label for="sheet-day">First day</label>
          <input
            id="sheet-day"
            type="date"
            min="2000-01-01"
            .value=${this.#date}
            @input=${(event: Event) => (this.date = valueOf(event))}
          />
        </div>
        <button
          type="button"
          class="main"
          @click=${() => (this.week ? print() : this.#make(parseDay(this.#date)))}
        >
          ${this.week ? 'Print, or save as PDF' : 'Make the sheet'}
        </button>
        <span role="status">${this.news}</span>
      </div>
      ${this.week ? pages(this.week) : nothing}`;
  }
}
