import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { type Game, isRecorded } from '../../engine/game.js';
import { has } from '../../game/config.js';
import { isAvailable } from '../../game/gate.js';
import { puzzleFeature, useFeature } from '../../ui/features.js';
import { formatDuration } from '../../ui/formats.js';
import { actionButton, GamePart } from '../../ui/game-part.js';
import { ICONS } from '../../ui/panels/icons.js';
import { button, type Figure, figures } from '../../ui/widgets.js';
import { nextMidnight } from './midnight.js';
import { sharedAddress } from './address.js';
import { shapeChart } from './shape.js';
import { helpTaken, honourOf, sharedText, titleOf } from './summary.js';

/** The card that shows a win. */
export class Result extends GamePart {
  @property({ attribute: false }) game!: Game;

  protected override render(): TemplateResult {
    const { scene, words, snapshot, dispatch, game } = this;
    const { config } = snapshot;
    // Sharing cannot wait for code, since a share sheet opens only within a gesture.
    if (config.links) useFeature('challenge');
    const isOverAnother = game.id !== snapshot.game?.id;
    // The card takes the focus, not a button on it: the key that skips the celebration must press nothing.
    return html`<div
      class="panel notice"
      role="group"
      aria-labelledby="result"
      tabindex="-1"
      data-focus="at-once"
    >
      <div>
        <small>${titleOf(words, game)}</small>
        <h2 id="result">${words.say('youWon')}</h2>
        ${puzzleFeature(snapshot)?.resultFigures(scene, game, this.#streak) ?? this.#renderScore()}
        ${snapshot.challenge && useFeature('challenge')?.verdict(scene)}
      </div>
      <div class="onward">
        ${this.#renderNextGame()}
        ${has(config, 'share') ? button(words.say('share'), () => this.#share(), { icon: ICONS.share }) : ''}
        ${isAvailable(snapshot, 'review') ? actionButton(scene, 'review', { icon: ICONS.review }) : ''}
        ${this.#renderWhatFollows()}
      </div>
      <slot name="result"></slot>
      ${isOverAnother ? button(words.say('close'), () => dispatch('close'), { look: 'round', icon: ICONS.close }) : ''}
    </div>`;
  }

  /** After a challenge, who won takes the chart's place: a phone has no room for both. */
  #renderScore(): TemplateResult {
    const { words, snapshot, game } = this;
    const { config } = snapshot;
    const honour = honourOf(game, snapshot);
    return html`${honour ? html`<b class="honour" .textContent=${words.say(honour)}></b>` : ''}
      ${figures([
        [words.say('moves'), words.number(game.moveCount)],
        has(config, 'par') && [words.say('par'), game.par],
        has(config, 'clock') && [words.say('time'), formatDuration(game.elapsedMs)],
        this.#streak,
      ])}
      ${snapshot.challenge ? '' : shapeChart(words, game)}
      <p>${helpTaken(words, game)}</p>`;
  }

  #share(): void {
    const { words, snapshot, game } = this;
    const text = sharedText(words, snapshot, game, sharedAddress(snapshot, game, this.ownerDocument.URL));
    this.dispatch({ type: 'share', text });
  }

  /** Only a streak that this win is part of. */
  get #streak(): Figure | false {
    const { words, game } = this;
    const { records, today } = this.snapshot;
    if (game.day === null) {
      return isRecorded(game) && records.winStreak > 1 && [words.say('winStreak'), records.winStreak];
    }
    return game.onDay && game.inTime && game.day >= today - 1 && [words.say('streak'), records.dailyStreak];
  }

  #renderNextGame(): unknown {
    const { words, snapshot, dispatch, game } = this;
    const wishes = game.day === null ? (['newGame'] as const) : (['daily', 'newGame', 'archive'] as const);
    const action = [...wishes, 'restart' as const].find((each) => isAvailable(snapshot, each));
    const labels = {
      daily: 'playDaily',
      newGame: 'playNew',
      archive: 'archive',
      restart: 'playAgain',
    } as const;
    return action && button(words.say(labels[action]), () => dispatch(action), { look: 'primary' });
  }

  /** The next deal by number, or the wait for the next daily. */
  #renderWhatFollows(): unknown {
    const { words, snapshot, dispatch, game } = this;
    const { config, now, today } = snapshot;
    if (isAvailable(snapshot, 'nextDeal')) {
      const label = words.say('nextDeal', { number: String(game.dealNumber! + 1) });
      return button(label, () => dispatch('nextDeal'), { look: 'link' });
    }
    if (game.day !== today) return '';
    const minutes = Math.ceil((nextMidnight(config.zone, now) - now) / 60_000);
    const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    return html`<small .textContent=${words.say('nextDaily', wait)}></small>`;
  }
}
