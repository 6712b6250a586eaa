import { html, type TemplateResult } from 'lit';
import type { Game } from '../../engine/game.js';
import type { GameWords } from '../../ui/formats.js';
import { shapeOf } from './summary.js';

const labels = (list: string): TemplateResult[] =>
  list.split('|').map((label) => html`<small .textContent=${label}></small>`);

/** A bar chart of the room that the player had: the row of coloured squares in shared text, with its axes named. */
export const shapeChart = (words: GameWords, game: Game): TemplateResult =>
  html`<div class="shape" aria-hidden="true">
    <small class="shape-title" .textContent=${words.say('shape')}></small>
    <div class="shape-levels">${labels(words.say('shapeLevels'))}</div>
    <div class="shape-bars">${shapeOf(game).map((room) => html`<i data-room=${room}></i>`)}</div>
    <div class="shape-ends">${labels(words.say('shapeEnds'))}</div>
  </div>`;
