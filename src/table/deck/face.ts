import { html, type TemplateResult } from 'lit';
import { type Card, RANKS, rankOf, suitOf } from '../../engine/rules/card.js';
import { court } from './courts/court.js';
import { ace, emblem, pips } from './pips.js';
import { suitIcon } from './suits.js';

/** On a narrower card pips are specks, so it gets one large suit, and its picture gives up the margins. */
const LEAST_FULL_WIDTH = 60;

const rankLabel = (card: Card): string => RANKS[rankOf(card) - 1].replace('T', '10');

/** The rank and suit along the top of a card: all that a covered card needs. */
export const cardIndex = (card: Card): TemplateResult =>
  html`<span class="index"
    ><span class=${rankOf(card) === 10 ? 'rank ten' : 'rank'} translate="no">${rankLabel(card)}</span
    >${suitIcon(suitOf(card), 'suit')}</span
  >`;

/** The picture below the index, for a card that is `width` pixels wide. */
export function cardBody(card: Card, width = Infinity): TemplateResult {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const isSmall = width < LEAST_FULL_WIDTH;
  const number = isSmall ? emblem : pips;
  return html`<svg class="art" viewBox=${isSmall ? '-46 0 92 96' : '-50 -5 100 105'}>
    ${rank > 10 ? court(suit, rank) : rank > 1 ? number(suit, rank) : ace(suit)}
  </svg>`;
}
