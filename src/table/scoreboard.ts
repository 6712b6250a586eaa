import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { has } from '../game/config.js';
import { availableIn, isPossible } from '../game/gate.js';
import { elapsedAt } from '../game/state.js';
import { clock } from '../engine/clock.js';
import { puzzleFeature } from './puzzle/index.js';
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
    const elapsedMs = elapsedAt(this.snapshot, clock.steady());
    this.elapsedMs = elapsedMs;
    this.#stopTimer?.();
    if (!this.isConnected || !this.#showsClock || this.snapshot.clock.since === undefined) return;
    // Incrementing forces a render even where the page's clock stands still.
    this.#stopTimer = clock.after(1000 - (elapsedMs % 1000), () => this.elapsedMs++);
  }

  protected override render(): TemplateResult {
    const { scene, words, snapshot } = this;
    const { game, config } = snapshot;
    const pause = game?.paused ? 'resume' : 'pause';
    const help = availableIn(snapshot, 'scoreboard').map(({ name, icon }) =>
      actionButton(scene, name, { look: `round ${name}`, icon }),
    );
    const puzzle = puzzleFeature(snapshot);
    // A puzzle is not played against the clock.
    if (puzzle) return html`${this.#renderDeal()} ${puzzle.goal(scene)} ${help}`;
    return html`
      ${this.#renderDeal()}
      ${figures([
        [words.say('moves'), words.number(game?.moveCount ?? 0)],
        typeof game?.day === 'number' && has(config, 'par') && [words.say('par'), game.par],
        this.#showsClock && [words.say('time'), formatDuration(this.elapsedMs)],
      ])}
      ${actionButton(scene, pause, {
        look: 'round',
        icon: game?.paused ? ICONS.autoplay : ICONS.pause,
        disabled: !isPossible(snapshot, pause),
      })}
      ${help}
    `;
  }

  get #showsClock(): boolean {
    const { config, settings } = this.snapshot;
    return has(config, 'clock') && !settings.hideClock;
  }

  /** The name of the deal. It is a button to more deals of its kind, where the player may have those. */
  #renderDeal(): TemplateResult {
    const { words, snapshot, dispatch } = this;
    const { game } = snapshot;
    const day = game?.day ?? null;
    const kind = game && !game.winIn && nameOf(words, game.start.rules, game.level);
    const deal = game?.dealNumber ? `#${game.dealNumber}` : game ? words.say('puzzle') : '\u2013';
    const label = html`<small .textContent=${kind || words.say(day === null ? 'deal' : 'dailyDeal')}></small>
      <b dir="auto" .textContent=${day === null ? deal : formatCompactDate(words, day)}></b>`;
    const [more] = availableIn(snapshot, day === null ? 'moreDeals' : 'moreDailies');
    return more
      ? html`<button
          part="button"
          class="button deal"
          aria-haspopup="dialog"
          @click=${() => dispatch(more.name)}
        >
          ${label}
        </button>`
      : html`<div class="deal">${label}</div>`;
  }
}
