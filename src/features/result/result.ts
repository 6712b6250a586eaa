import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { awaitsProof, type Game, isRecorded } from '../../engine/game.js';
import { has } from '../../game/config.js';
import { availableIn, isAvailable } from '../../game/gate.js';
import { puzzleFeature } from '../../table/puzzle/index.js';
import { headStartContext } from '../../ui/contexts.js';
import { additions } from '../../ui/features.js';
import { formatDuration } from '../../ui/formats.js';
import { actionButton, GamePart } from '../../ui/game-part.js';
import { ICONS } from '../../ui/panels/icons.js';
import { button, type Figure, figures } from '../../ui/widgets.js';
import { nextMidnight } from './midnight.js';
import { addressOfWin } from './address.js';
import { helpTaken, honourOf, sharedText, titleOf } from './summary.js';
import type { PhraseKey } from '../../engine/message.js';
import type { ActionName } from '../../game/state.js';

/** The card that shows a win. */
export class Result extends GamePart {
  @property({ attribute: false }) game!: Game;
  @consume({ context: headStartContext }) private hasHeadStart?: boolean;

  protected override render(): TemplateResult {
    const { scene, words, snapshot, dispatch, game } = this;
    const { config } = snapshot;
    const isShareMain = game.day !== null && has(config, 'share');
    const nextGame = this.#renderNextGame(isShareMain ? '' : 'primary');
    const share = button(words.say('share'), () => this.#share(), {
      icon: ICONS.share,
      look: isShareMain ? 'primary' : '',
    });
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
        ${additions('resultCard', scene)} ${this.#renderStake()}
      </div>
      <div class="onward">
        ${isShareMain ? [share, nextGame] : [nextGame, has(config, 'share') ? share : '']}
        ${availableIn(snapshot, 'resultCard').map(({ name, icon }) => actionButton(scene, name, { icon }))}
        ${this.#renderWhatFollows()}
      </div>
      <slot name="result"></slot>
      ${isOverAnother ? button(words.say('close'), () => dispatch('close'), { look: 'round', icon: ICONS.close }) : ''}
    </div>`;
  }

  #renderScore(): TemplateResult {
    const { words, snapshot } = this;
    const { config } = snapshot;
    const game = this.hasHeadStart
      ? { ...this.game, headStart: true, hints: this.game.hints + 1 }
      : this.game;
    const honour = honourOf(game, snapshot);
    const isProving = has(config, 'par') && game === snapshot.game && awaitsProof(game);
    return html`<div role="status">
        ${honour ? html`<b class="honour" .textContent=${words.say(honour)}></b>` : ''}
        ${isProving ? html`<small class="proving" .textContent=${words.say('proving')}></small>` : ''}
      </div>
      ${figures([
        [words.say('moves'), words.number(game.moveCount)],
        has(config, 'par') && [words.say('par'), game.par],
        has(config, 'clock') && [words.say('time'), formatDuration(game.elapsedMs)],
        this.#streak,
      ])}
      <p>${helpTaken(words, game)}</p>`;
  }

  /** A streak that hangs on yesterday's daily, and the way there. */
  #renderStake(): unknown {
    const { scene, words, snapshot } = this;
    const { stats, yesterday } = snapshot;
    if (!stats.streakAtStake && !(yesterday?.graceStamp && stats.winStreak > 1)) return '';
    return html`<div class="stake">
      <span .textContent=${words.say('streakAtStake')}></span>
      ${isAvailable(snapshot, 'finishYesterday') ? actionButton(scene, 'finishYesterday') : ''}
    </div>`;
  }

  #share(): void {
    const { words, snapshot, game } = this;
    const text = sharedText(words, snapshot, game, addressOfWin(snapshot, game, this.ownerDocument));
    this.dispatch({ type: 'share', text });
  }

  /** The streak to show, if this win is part of it. While the daily streak is at stake, today's win is not yet. */
  get #streak(): Figure | false {
    const { words, game } = this;
    const { stats, today } = this.snapshot;
    if (game.day === null) {
      return isRecorded(game) && stats.winStreak > 1 && [words.say('winStreak'), stats.winStreak];
    }
    const isInStreak = game.onDay && game.inTime && game.day >= today - 1 && !stats.streakAtStake;
    return isInStreak && [words.say('streak'), stats.dailyStreak];
  }

  #renderNextGame(look: string): unknown {
    const { words, snapshot, dispatch, game } = this;
    const isDaily = game.day !== null;
    const isDailyNext = isDaily && (game.day === snapshot.today || !snapshot.isTodayWon);
    const more = isDaily ? availableIn(snapshot, 'moreDailies') : [];
    const wishes: [ActionName, label: PhraseKey][] = [
      ...(isDailyNext ? [['daily', 'playDaily'] as [ActionName, PhraseKey]] : []),
      ['newGame', 'playNew'],
      ...more.map(({ name }): [ActionName, PhraseKey] => [name, name]),
      ['restart', 'playAgain'],
    ];
    const wish = wishes.find(([action]) => isAvailable(snapshot, action));
    return wish && button(words.say(wish[1]), () => dispatch(wish[0]), { look });
  }

  /** The next deal by number, or the wait for the next daily. */
  #renderWhatFollows(): unknown {
    const { words, snapshot, dispatch, game } = this;
    const { config, now, today } = snapshot;
    if (game.dealNumber && isAvailable(snapshot, 'nextDeal')) {
      const label = words.say('nextDeal', { number: String(game.dealNumber + 1) });
      return button(label, () => dispatch('nextDeal'), { look: 'link' });
    }
    if (game.day !== today) return '';
    const minutes = Math.ceil((nextMidnight(config.zone, now) - now) / 60_000);
    const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    return html`<small .textContent=${words.say('nextDaily', wait)}></small>`;
  }
}
