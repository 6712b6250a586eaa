import { html, type TemplateResult } from 'lit';
import { rankOf, suitOf, type Card } from '../../rules/card.js';
import { court } from './courts.js';
import { ace, pips } from './pips.js';

/** The body of a large card: the square below its rank and suit. */
export function cardArt(card: Card): TemplateResult {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return html`<svg class="art" viewBox="0 0 100 100">
    ${rank > 10 ? court(rank, suit) : rank > 1 ? pips(rank, suit) : ace(suit)}
  </svg>`;
}
