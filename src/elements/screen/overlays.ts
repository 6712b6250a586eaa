import { html, type TemplateResult } from 'lit';
import { formatCountdown, formatDuration, sentences } from '../shared/formats.js';
import type { Game } from '../../game/game.js';
import { currentNotice } from '../../game/offers.js';
import { figures } from '../shared/widgets.js';
import { flightLength } from '../table/motion.js';
import { actionButton, type Scene } from '../shared/game-part.js';

/** Not a live region: the frame's announcement already says the same, once. */
export function messageBar(scene: Scene): TemplateResult {
  const { words, snapshot } = scene;
  const notice = currentNotice(snapshot);
  const text = sentences(words, notice?.messages ?? []);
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

export function resultPanel(scene: Scene, game: Game): TemplateResult {
  const { words, snapshot } = scene;
  const { flight, now } = snapshot;
  const isDaily = game.day !== null;
  // Only the winning move has a flight; a result that was reopened has had its celebration.
  return html`<div class="overlay">
    ${flight ? html`<freecell-celebration .delay=${flightLength(flight.length)}></freecell-celebration>` : ''}
    <div class="panel notice result" role="group" aria-labelledby="result" tabindex="-1">
      <h2 id="result">${words.say('youWon')}</h2>
      ${figures([
        [words.say('moves'), words.number(game.moveCount)],
        [words.say('solver'), game.par],
        [words.say('time'), formatDuration(game.elapsedMs)],
        isDaily && [words.say('streak'), words.number(snapshot.records.dailyStreak)],
      ])}
      <p>
        ${words.say('hintCount', { count: game.hints })} &middot;
        ${words.say('undoCount', { count: game.undos })}
        ${isDaily ? html`<br />${formatCountdown(words, now)}` : ''}
      </p>
      <div class="actions">
        ${actionButton(scene, 'share', { look: isDaily ? 'primary' : '' })}${actionButton(scene, 'review')}
        ${actionButton(scene, isDaily ? 'archive' : 'newGame', { look: isDaily ? '' : 'primary' })}
      </div>
    </div>
  </div>`;
}
