import { html, type TemplateResult } from 'lit';
import { formatCountdown, formatDuration, sentences } from '../shared/formats.js';
import type { Game } from '../../game/game.js';
import type { Message } from '../../game/message.js';
import { currentNotice } from '../../game/snapshot.js';
import { DECK } from '../../rules/card.js';
import { suitIcon } from '../deck/suits.js';
import { figures } from '../shared/widgets.js';
import { flightLength } from '../table/motion.js';
import { actionButton, type Scene } from './game-part.js';

/** Not a live region: the frame's announcement already says the same, once. */
export function messageBar(scene: Scene): TemplateResult {
  const { words, snapshot } = scene;
  const notice = currentNotice(snapshot);
  const warning: Message[] = snapshot.storageFailedAt ? [{ key: 'notSaving' }] : [];
  const text = sentences(words, [...(notice?.messages ?? []), ...warning]);
  return html`<div class="messages">
    <div class="message panel" part="message" ?hidden=${!text}>
      <span>${text}</span>${notice?.offers?.map((offer) => actionButton(scene, offer))}
    </div>
    ${snapshot.thinking || snapshot.dealing ? html`<div class="message panel thinking">${words.say('thinking')}</div>` : ''}
  </div>`;
}

export const pausePanel = (scene: Scene): TemplateResult =>
  html`<div class="overlay">
    <div class="panel notice">
      <h2>${scene.words.say('paused')}</h2>
      ${actionButton(scene, 'resume', { look: 'primary' })}
    </div>
  </div>`;

/** Suits thrown up in a fan, spread by the golden ratio so that no two follow one path. */
const confetti = (): unknown =>
  DECK.map(
    (index) =>
      html`<i .style=${`--across:${((index * 0.618) % 1) - 0.5};--up:${(index * 0.29) % 1}`}
        >${suitIcon(index % 4, '')}</i
      >`,
  );

export function resultPanel(scene: Scene, game: Game): TemplateResult {
  const { words, snapshot } = scene;
  const { flight, now } = snapshot;
  const isDaily = game.day !== null;
  // Only the winning move has a flight; a result that was reopened has had its celebration.
  return html`<div
    class="overlay ${flight ? 'celebrating' : ''}"
    .style=${`--flight:${flightLength(flight?.length ?? 0)}`}
  >
    ${flight ? html`<div class="confetti" aria-hidden="true">${confetti()}</div>` : ''}
    <div class="panel notice result" role="group" aria-labelledby="result" tabindex="-1">
      <h2 id="result">${words.say('youWon')}</h2>
      ${figures([
        [words.say('moves'), words.number(game.moveCount)],
        [words.say('solver'), game.solverMoves],
        [words.say('time'), formatDuration(game.elapsedMs)],
        isDaily && [words.say('streak'), words.number(scene.controls.store.streak)],
      ])}
      <p>
        ${words.say('hintCount', { count: game.hints })} &middot;
        ${words.say('undoCount', { count: game.undos })}
        ${isDaily ? html`<br />${formatCountdown(words, now)}` : ''}
      </p>
      <div class="actions">
        ${actionButton(scene, 'share', { look: isDaily ? 'primary' : '' })}${actionButton(scene, 'review')}
        ${actionButton(scene, isDaily ? 'calendar' : 'newGame', { look: isDaily ? '' : 'primary' })}
      </div>
    </div>
  </div>`;
}
