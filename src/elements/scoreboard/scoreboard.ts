import { html, type TemplateResult } from 'lit';
import { formatCompactDate, formatCountdown, formatDuration } from '../shared/formats.js';
import { statusOf } from '../../game/snapshot.js';
import { ICONS } from '../shared/icons.js';
import { figures } from '../shared/widgets.js';
import { actionButton, GamePart } from '../shared/game-part.js';

/** The deal, the move count and the clock. It keeps its own timer, so that a tick redraws nothing else. */
export class Scoreboard extends GamePart {
  #stopTimer?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopTimer?.();
  }

  protected override render(): TemplateResult {
    const { scene } = this;
    const { words, snapshot, controls } = scene;
    const { game, settings, now } = snapshot;
    const day = game?.day ?? null;
    const status = statusOf(snapshot);
    const pause = status === 'paused' ? 'resume' : 'pause';
    const deal = game?.dealNumber ? `#${game.dealNumber}` : game ? words.say('puzzle') : '\u2013';
    return html`
      <button
        part="button"
        class="button deal"
        aria-haspopup="dialog"
        @click=${() => controls.run(day === null ? 'new' : 'archive')}
      >
        <small>${day === null ? words.say('deal') : formatCountdown(words, now)}</small>
        <b>${day === null ? deal : formatCompactDate(words, day)}</b>
      </button>
      ${figures([
        [words.say('moves'), words.number(game?.moveCount ?? 0)],
        day !== null && [words.say('solver'), game!.par],
        !settings.hideClock && [words.say('time'), formatDuration(controls.store.elapsedMs)],
      ])}
      ${actionButton(scene, pause, {
        look: 'round',
        icon: ICONS[pause === 'pause' ? pause : 'autoplay'],
        disabled: !['ready', 'playing', 'paused'].includes(status),
      })}
      ${actionButton(scene, 'help', { look: 'round help', icon: ICONS.help })}
    `;
  }

  protected override updated(): void {
    const { snapshot, controls } = this.scene;
    const { ports, elapsedMs } = controls.store;
    this.#stopTimer?.();
    if (
      this.isConnected &&
      snapshot.present &&
      statusOf(snapshot) === 'playing' &&
      !snapshot.settings.hideClock
    ) {
      this.#stopTimer = ports.clock.after(1000 - (elapsedMs % 1000), () => this.requestUpdate());
    }
  }
}
