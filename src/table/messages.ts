import { html, type TemplateResult } from 'lit';
import { isStarted } from '../engine/game.js';
import { has } from '../game/config.js';
import { isAvailable } from '../game/gate.js';
import { currentNotice } from '../game/notices.js';
import { isDealing, playable } from '../game/state.js';
import { describeDeal } from '../game/table.js';
import { formatDuration, sentences } from '../ui/formats.js';
import { actionButton, GamePart } from '../ui/game-part.js';
import { ICONS } from '../ui/icons.js';
import { button } from '../ui/widgets.js';

const aside = (text: string, action: unknown = ''): TemplateResult =>
  html`<div class="aside"><span .textContent=${text}></span>${action}</div>`;

/** The line below the table. Not a live region: the frame's announcement already says the same, once. */
export class Messages extends GamePart {
  protected override render(): TemplateResult {
    const { scene, words, snapshot } = this;
    const notice = currentNotice(snapshot);
    const text = sentences(words, notice?.messages ?? []);
    const isWaiting = snapshot.questions.length > 0 || isDealing(snapshot);
    return html`<div class="message panel" part="message" ?hidden=${!text}>
        <span .textContent=${text}></span>${notice?.offers?.map((offer) => actionButton(scene, offer))}
      </div>
      ${text ? '' : this.#renderAside()}
      ${isWaiting ? html`<div class="message panel thinking" .textContent=${words.say(snapshot.pending?.search ? 'searching' : 'thinking')}></div>` : ''}`;
  }

  /** What is worth knowing while there is no news. */
  #renderAside(): unknown {
    const { scene, words, snapshot, dispatch } = this;
    const { settings, records, best, config, yesterday } = snapshot;
    const game = playable(snapshot);
    if (!game || snapshot.result) return '';
    if (!settings.knowsHowToMove && !isStarted(game)) {
      const dismiss = (): unknown => dispatch({ type: 'changeSettings', change: { knowsHowToMove: true } });
      const close = (label: string): TemplateResult =>
        button(label, dismiss, { look: 'round', icon: ICONS.close });
      return isAvailable(snapshot, 'learn')
        ? aside(words.say('learnOffer'), [actionButton(scene, 'learn'), close(words.say('learnDecline'))])
        : aside(words.say('howToMove'), close(words.say('dismiss')));
    }
    const offer = (action: 'finishYesterday' | 'result'): unknown =>
      isAvailable(snapshot, action) ? actionButton(scene, action) : '';
    if (records.streakAtStake && yesterday && game.day !== null) {
      return aside(words.say('streakAtStake'), offer('finishYesterday'));
    }
    if (!best) return game.winIn && !game.moveCount ? aside(words.tell(describeDeal(game))) : '';
    const moves = words.say('moveCount', { count: best.moveCount });
    const score = has(config, 'clock') ? `${moves} \u00b7 ${formatDuration(best.elapsedMs)}` : moves;
    return aside(words.say('yourBest', { score }), offer('result'));
  }
}
