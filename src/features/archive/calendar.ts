import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { choiceForDaily } from '../../game/dealing.js';
import type { Day } from '../../engine/deals/day.js';
import { formatDate, nameOf } from '../../ui/formats.js';
import { GamePart } from '../../ui/game-part.js';
import { pager } from '../../ui/pager.js';
import { firstDayOf, markOf, MARKS, monthOf } from './month.js';
import { firstWeekday } from './week.js';
import { gameList } from '../../game/game-list.js';

const range = (length: number, first = 0): number[] => Array.from({ length }, (_, index) => first + index);
const A_SUNDAY: Day = 1;

/** A month of dailies, each marked as won, won late or begun. */
export class Calendar extends GamePart {
  @state() private month?: number;

  protected override render(): TemplateResult {
    const { words } = this;
    const { game, today } = this.snapshot;
    const { rules, level } = choiceForDaily(this.snapshot);
    const month = this.month ?? monthOf(Math.min(game?.day ?? today, today));
    const first = firstDayOf(month);
    const weekStart = A_SUNDAY + (firstWeekday(words.lang) % 7);
    const key = words.say('calendarKey').split('|');
    return html`
      <p class="note">${nameOf(words, rules, level)}</p>
      ${pager(
        {
          heading: formatDate(words, first, { month: 'long', year: 'numeric' }),
          labels: words.say('calendarSteps'),
          page: month,
          lastPage: monthOf(today),
          leap: 12,
        },
        (page) => (this.month = page),
      )}
      <div class="days">
        ${range(7, weekStart).map((day) => html`<small aria-hidden="true">${formatDate(words, day, { weekday: 'narrow' })}</small>`)}
        ${range((first + 7 - weekStart) % 7).map(() => html`<i></i>`)}
        ${range(firstDayOf(month + 1) - first, first).map((day, index) => this.#day(day, index + 1))}
      </div>
      <p class="day-key note" aria-hidden="true">
        ${MARKS.map((mark, index) => html`<span><i class="day-mark ${mark}"></i>${key[index]}</span>`)}
      </p>
    `;
  }

  #day(day: Day, number: number): TemplateResult {
    const { words } = this;
    const { today } = this.snapshot;
    const games = gameList.get(this.snapshot) ?? [];
    const date = formatDate(words, day, { dateStyle: 'long' });
    const mark = markOf(day, choiceForDaily(this.snapshot), games);
    return html`<button
      part="button"
      class="button"
      aria-disabled=${day > today}
      aria-current=${day === today ? 'date' : 'false'}
      @click=${() => day > today || this.#open(day)}
    >
      <span class="day-mark ${mark}" aria-hidden="true">${number}</span
      ><span class="unseen">${mark ? words.say(mark, { date }) : date}</span>
    </button>`;
  }

  #open(day: Day): void {
    this.dispatch({ type: 'deal', request: { day, choice: choiceForDaily(this.snapshot) } });
  }
}
