import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { choiceForDaily } from '../../game/dealing.js';
import { has } from '../../game/config.js';
import { gameList, latestGames } from '../../game/game-list.js';
import type { Day } from '../../engine/deals/day.js';
import { dailyKey } from '../../engine/game.js';
import { isSameChoice } from '../../engine/rules/text/choice.js';
import type { SavedGame } from '../../storage/library.js';
import { nameOf } from '../../ui/formats.js';
import { GamePart } from '../../ui/game-part.js';
import { pager } from '../../ui/pager.js';
import { bestOfDay, firstDayOf, MARKS, monthOf } from './month.js';
import { firstWeekday } from './week.js';

const range = (length: number, first = 0): number[] => Array.from({ length }, (_, index) => first + index);
const A_SUNDAY: Day = 1;

/** A month of dailies, each marked as won, won late or begun. As for the streak, all rules and levels count. */
export class Calendar extends GamePart {
  @state() private month?: number;

  protected override render(): TemplateResult {
    const { words } = this;
    const { game, today } = this.snapshot;
    const { rules, level } = choiceForDaily(this.snapshot);
    const month = this.month ?? monthOf(Math.min(game?.day ?? today, today));
    const first = firstDayOf(month);
    const weekStart = A_SUNDAY + (firstWeekday(words.lang) % 7);
    const all = gameList.get(this.snapshot);
    const length = firstDayOf(month + 1) - first;
    const games = (all ?? latestGames.get(this.snapshot) ?? []).filter(
      ({ day }) => day !== null && first <= day && day < first + length,
    );
    const key = words.say('calendarKey').split('|');
    return html`
      <p class="note">${nameOf(words, rules, level)}</p>
      ${pager(
        {
          heading: words.date(first, { month: 'long', year: 'numeric' }),
          labels: words.say('calendarSteps'),
          page: month,
          lastPage: monthOf(today),
          leap: 12,
        },
        (page) => (this.month = page),
      )}
      <div class="days" aria-busy=${!all}>
        ${range(7, weekStart).map((day) => html`<small aria-hidden="true">${words.date(day, { weekday: 'narrow' })}</small>`)}
        ${range((first + 7 - weekStart) % 7).map(() => html`<i></i>`)}
        ${range(length, first).map((day, index) => this.#day(day, index + 1, games))}
      </div>
      <p class="day-key note" aria-hidden="true">
        ${MARKS.map((mark, index) => html`<span><i class="day-mark ${mark}"></i>${key[index]}</span>`)}
      </p>
    `;
  }

  #day(day: Day, number: number, games: readonly SavedGame[]): TemplateResult {
    const { words } = this;
    const { today } = this.snapshot;
    const date = words.date(day, { dateStyle: 'long' });
    const mark = bestOfDay(day, games)?.mark;
    return html`<button
      part="button"
      class="button"
      aria-disabled=${day > today}
      aria-current=${day === today ? 'date' : 'false'}
      @click=${() => day > today || this.#open(day, games)}
    >
      <span class="day-mark ${mark}" aria-hidden="true">${number}</span
      ><span class="unseen">${mark ? words.say(mark, { date }) : date}</span>
    </button>`;
  }

  /** A marked day opens the daily that earned its mark, unless the player has turned to another kind on purpose. */
  #open(day: Day, games: readonly SavedGame[]): void {
    const { config } = this.snapshot;
    const usual = choiceForDaily(this.snapshot);
    const marked = bestOfDay(day, games)?.game;
    const usualKey = dailyKey(day, usual);
    const isOfOtherKind = marked && !games.some(({ dealKey }) => dealKey === usualKey);
    const choice =
      isOfOtherKind && has(config, 'new') && isSameChoice(usual, config.choice)
        ? { rules: marked.rules, level: marked.level }
        : usual;
    this.dispatch({ type: 'deal', request: { day, choice } });
  }
}
