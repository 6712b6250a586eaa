import { html, type TemplateResult } from 'lit';
import { formatDuration } from '../shared/formats.js';
import { button, figures } from '../shared/widgets.js';
import { GamePart } from '../shared/game-part.js';

/** The records, and the way to reset them. */
export class StatsPanel extends GamePart {
  #confirming = false;
  #wasReset = false;

  protected override render(): TemplateResult {
    const { words, snapshot, controls } = this.scene;
    const { played, won, bestTimeMs, fewestMoves, bestDailyStreak, dailyStreak } = snapshot.records;
    const confirm = (confirming: boolean): void => {
      this.#confirming = confirming;
      this.requestUpdate();
    };
    const reset = (): void => {
      // The first button stays where it is, and so keeps the focus when this one goes.
      this.find('button')!.focus();
      void controls.store.library.resetRecords();
      this.#wasReset = true;
      confirm(false);
    };
    return html`
      ${figures([
        [words.say('played'), words.number(played)],
        [words.say('won'), words.number(won)],
        [
          words.say('winRate'),
          played ? (won / played).toLocaleString(words.lang, { style: 'percent' }) : null,
        ],
        [words.say('bestTime'), bestTimeMs === null ? null : formatDuration(bestTimeMs)],
        [words.say('fewestMoves'), fewestMoves],
        [words.say('streak'), words.number(dailyStreak)],
        [words.say('bestStreak'), words.number(bestDailyStreak)],
      ])}
      <p role="alert">
        ${this.#confirming ? words.say('resetWarning') : this.#wasReset ? words.say('resetDone') : ''}
      </p>
      <div class="actions">
        ${button(words.say(this.#confirming ? 'cancel' : 'reset'), () => confirm(!this.#confirming))}
        ${this.#confirming ? button(words.say('reset'), reset, { look: 'primary' }) : ''}
      </div>
    `;
  }
}
