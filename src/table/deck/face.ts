import { html, svg, type TemplateResult } from 'lit';
import { artOf } from '../../engine/deck/art.js';
import { type Card, RANKS, rankOf, suitOf } from '../../engine/rules/card.js';
import { suitIcon } from './suits.js';

const rankLabel = (card: Card): string => RANKS[rankOf(card) - 1].replace('T', '10');

/** The rank and suit along the top of a card: all that a covered card needs. */
export const cardIndex = (card: Card): TemplateResult =>
  html`<span class="index"
    ><span class=${rankOf(card) === 10 ? 'rank ten' : 'rank'} translate="no">${rankLabel(card)}</span
    >${suitIcon(suitOf(card), 'suit')}</span
  >`;

/** The picture below the index, for a card that is `width` pixels wide. */
export function cardBody(card: Card, width = Infinity): TemplateResult {
  const { viewBox, shapes, sitter } = artOf(card, width);
  const paths = shapes.map(([name, path]) => svg`<path class=${name} d=${path} />`);
  return html`<svg class="art" viewBox=${viewBox.join(' ')}>
    ${sitter ? svg`<g class="court ${sitter.skin} ${sitter.hair}">${paths}</g>` : paths}
  </svg>`;
}
