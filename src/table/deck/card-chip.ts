import { html, type TemplateResult } from 'lit';
import { type Card, suitOf, SUITS } from '../../engine/rules/card.js';
import { cardIndex } from './face.js';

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
