import { html, type TemplateResult } from 'lit';
import { type Day, dayAt, startOf } from '../../game/deals/day.js';
import { formatDate } from '../shared/formats.js';
import { STEP_ICONS } from '../shared/icons.js';
import { button } from '../shared/widgets.js';
import { GamePart } from '../shared/game-part.js';

/** Months are counted from January 2000. */
const firstDayOf = (month: number): Day => dayAt(Date.UTC(2000, month));

function monthOf(day: Day): number {
  const date = new Date(startOf(day));
  return (date.getUTCFullYear() - 2000) * 12 + date.getUTCMonth();
}

const range = (length: number, first: number): number[] =>
  Array.from({ length }, (_, index) => first + index);
const A_MONDAY: Day = 2;

/** A month of dailies, showing which were won. */
export class Calendar extends GamePart {
  #month?: number;

  protected override render(): TemplateResult {
    const { words, snapshot, controls } = this.scene;
    const { today } = controls.store;
    const month = (this.#month ??= monthOf(Math.min(snapshot.game?.day ?? today, today)));
    const first = firstDayOf(month);
    const steps = words
      .say('calendarSteps')
      .split('|')
      .map((label, index) => {
        const target = Math.max(0, Math.min(month + [-12, -1, 1, 12][index], monthOf(today)));
        return button(label, () => this.#show(target), {
          look: 'round',
          icon: STEP_ICONS[index],
          disabled: target === month,
        });
      });
    const days = range(firstDayOf(month + 1) - first, first).map((day) => {
      const date = formatDate(words, day, { dateStyle: 'long' });
      const isWon = snapshot.games?.some((game) => game.won && game.day === day);
      return html`<button
        part="button"
        class="button ${isWon ? 'primary' : ''}"
        aria-disabled=${day > today}
        aria-current=${day === today ? 'date' : 'false'}
        @click=${() => day > today || controls.session.dealer.openDaily(day)}
      >
        <span aria-hidden="true">${day - first + 1}</span
        ><span class="unseen">${isWon ? words.say('dayWon', { date }) : date}</span>
      </button>`;
    });
    return html`
      <div class="title">
        ${steps.slice(0, 2)}
        <h3 aria-live="polite">${formatDate(words, first, { month: 'long', year: 'numeric' })}</h3>
        ${steps.slice(2)}
      </div>
      <div class="days">
        ${range(7, A_MONDAY).map((day) => html`<small aria-hidden="true">${formatDate(words, day, { weekday: 'narrow' })}</small>`)}
        ${range((first + 7 - A_MONDAY) % 7, 0).map(() => html`<i></i>`)}${days}
      </div>
    `;
  }

  #show(month: number): void {
    this.#month = month;
    this.requestUpdate();
  }
}
