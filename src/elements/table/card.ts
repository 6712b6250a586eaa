import { html, type TemplateResult } from 'lit';
import { type Card, formatCard } from '../../rules/card.js';
import { cardBody, cardIndex } from '../deck/face.js';

const faces: TemplateResult[] = [];

export const cardFace = (card: Card): TemplateResult =>
  (faces[card] ??= html`<span class="card" part="card" data-card=${formatCard(card)}
    >${cardIndex(card)}${cardBody(card)}</span
  >`);
