import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { has } from '../game/house.js';
import { isOffered, isPossible } from '../game/offers.js';
import { isClockRunning } from '../game/snapshot.js';
import { nameOf, formatCompactDate, formatDuration } from '../ui/formats.js';
import { actionButton, GamePart } from '../ui/game-part.js';
import { ICONS } from '../ui/icons.js';
import { figures } from '../ui/widgets.js';

/** The deal, the move count and the clock. It keeps its own timer, so that a tick redraws nothing else. */
export class Scoreboard extends GamePart {
  @state() private elapsedMs = 0;

  #stopTimer?: () => void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopTimer?.();
  }

  protected override willUpdate(): void {
    const { ports, elapsedMs } = this.controls.store;
    this.elapsedMs = elapsedMs;
    this.#stopTimer?.();
    if (!this.isConnected || !this.#showsClock || !isClockRunning(this.snapshot)) return;
    // Adding to it, not reading it, makes a change even where the page's clock stands still.
    this.#stopTimer = ports.clock.after(1000 - (elapsedMs % 1000), () => this.elapsedMs++);
  }

  protected override render(): TemplateResult {
    const { scene, words, snapshot } = this;
    const { game, house } = snapshot;
    const pause = game?.paused ? 'resume' : 'pause';
    return html`
      ${this.#renderDeal()}
      ${figures([
        [words.say('moves'), words.number(game?.moveCount ?? 0)],
        typeof game?.day === 'number' && has(house, 'par') && [words.say('par'), game.par],
        this.#showsClock && [words.say('time'), formatDuration(this.elapsedMs)],
      ])}
      ${actionButton(scene, pause, {
        look: 'round',
        icon: game?.paused ? ICONS.autoplay : ICONS.pause,
        disabled: !isPossible(snapshot, pause),
      })}
      ${actionButton(scene, 'help', { look: 'round help', icon: ICONS.help })}
    `;
  }

  get #showsClock(): boolean {
    const { house, settings } = this.snapshot;
    return has(house, 'clock') && !settings.hideClock;
  }

  /** It leads to more of its kind, where the player may go there. */
  #renderDeal(): TemplateResult {
    const { words, snapshot, controls } = this;
    const { game } = snapshot;
    const day = game?.day ?? null;
    const kind = game && nameOf(words, game.start.rules, game.level);
    const deal = game?.dealNumber ? `#${game.dealNumber}` : game ? words.say('puzzle') : '\u2013';
    const label = html`<small .textContent=${kind || words.say(day === null ? 'deal' : 'dailyDeal')}></small>
      <b dir="auto" .textContent=${day === null ? deal : formatCompactDate(words, day)}></b>`;
    const more = day === null ? 'new' : 'archive';
    return isOffered(snapshot, more)
      ? html`<button
          part="button"
          class="button deal"
          aria-haspopup="dialog"
          @click=${() => controls.run(more)}
        >
          ${label}
        </button>`
      : html`<div class="deal">${label}</div>`;
  }
}
