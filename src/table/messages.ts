import { html, type TemplateResult } from 'lit';
import { isStarted } from '../engine/game.js';
import { has } from '../game/config.js';
import { availableIn, isAvailable } from '../game/gate.js';
import { currentNotice } from '../game/notices.js';
import { isDealing, playable } from '../game/state.js';
import { describeDeal } from '../game/table.js';
import { formatDuration, sentences } from '../ui/formats.js';
import { actionButton, GamePart } from '../ui/game-part.js';
import { ICONS } from '../ui/icons.js';
import { button } from '../ui/widgets.js';
import { additions } from '../ui/features.js';
import type { Message } from '../engine/message.js';

export const aside = (text: string, action: unknown = ''): TemplateResult =>
  html`<div class="aside"><span .textContent=${text}></span>${action}</div>`;

/** The line below the table. Not a live region: the frame's announcement already says the same, once. */
export class Messages extends GamePart {
  protected override render(): TemplateResult {
    const { scene, words, snapshot } = this;
    const notice = currentNotice(snapshot);
    const text = sentences(words, notice?.messages ?? []);
    const isWaiting = snapshot.questions.length > 0 || !!snapshot.deferred || isDealing(snapshot);
    return html`<div class="message panel" part="message" ?hidden=${!text}>
        <span .textContent=${text}></span>${notice?.offers?.map((offer) => actionButton(scene, offer))}
      </div>
      ${text ? '' : this.#renderAside()} ${isWaiting ? this.#renderWait() : ''}`;
  }

  #renderWait(): TemplateResult {
    const { scene, words, snapshot } = this;
    const { dealing } = snapshot;
    const said: Message[] = [{ key: dealing.stage === 'searching' ? 'searching' : 'thinking' }];
    if (dealing.stage === 'searching' && dealing.tried > 1 && snapshot.kind === 'game')
      said.push({ key: 'dealsTried', count: dealing.tried });
    return html`<div class="message panel thinking">
      <span .textContent=${sentences(words, said)}></span
      >${isAvailable(snapshot, 'cancel') ? actionButton(scene, 'cancel') : ''}
    </div>`;
  }

  /** What is worth knowing while there is no news. */
  #renderAside(): unknown {
    const { scene, words, snapshot, dispatch } = this;
    const { settings, stats, best, config, yesterday } = snapshot;
    const added = additions('aside', scene).find(Boolean);
    if (added) return added;
    const game = playable(snapshot);
    if (!game || snapshot.result) return '';
    if (!settings.knowsHowToMove && !isStarted(game)) {
      const dismiss = (): unknown => dispatch({ type: 'changeSettings', change: { knowsHowToMove: true } });
      const close = (label: string): TemplateResult =>
        button(label, dismiss, { look: 'round', icon: ICONS.close });
      const [lessons] = availableIn(snapshot, 'firstVisit');
      return lessons
        ? aside(words.say('learnOffer'), [
            actionButton(scene, lessons.name),
            close(words.say('learnDecline')),
          ])
        : aside(words.say('howToMove'), close(words.say('dismiss')));
    }
    if (stats.streakAtStake && yesterday && game.day !== null) {
      return aside(
        words.say('streakAtStake'),
        isAvailable(snapshot, 'finishYesterday') ? actionButton(scene, 'finishYesterday') : '',
      );
    }
    if (!best) return game.winIn && !game.moveCount ? aside(words.tell(describeDeal(game))) : '';
    const moves = words.say('moveCount', { count: best.moveCount });
    const score = has(config, 'clock') ? `${moves} \u00b7 ${formatDuration(best.elapsedMs)}` : moves;
    return aside(
      words.say('yourBest', { score }),
      availableIn(snapshot, 'bestWin').map(({ name }) => actionButton(scene, name)),
    );
  }
}
