import { html, type TemplateResult } from 'lit';
import { type Card, RANKS, rankOf, suitOf, SUITS } from '../../rules/card.js';
import { court } from './courts.js';
import { ace, emblem, pips } from './pips.js';
import { suitIcon } from './suits.js';

/** On a narrower card, pips are specks, and one large suit reads better. */
const LEAST_WIDTH_FOR_PIPS = 60;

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
  const number = width < LEAST_WIDTH_FOR_PIPS ? emblem : pips;
  return html`<svg class="art" viewBox="0 0 100 100">
    ${rank > 10 ? court(rank, suit) : rank > 1 ? number(suit, rank) : ace(suit)}
  </svg>`;
}

/** A card within a line of text. Screen readers get `name`, or nothing if the text around it names the card. */
export const cardChip = (card: Card, name = ''): TemplateResult =>
  html`<span
    class="card-chip"
    data-suit=${SUITS[suitOf(card)]}
    role="img"
    aria-label=${name}
    aria-hidden=${!name}
    >${cardIndex(card)}</span
  >`;
