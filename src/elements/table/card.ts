import { html, type TemplateResult } from 'lit';
import { type Card, formatCard, suitOf } from '../../rules/card.js';
import { cardArt } from '../deck/art.js';
import { suitIcon } from '../deck/suits.js';

const faces: TemplateResult[] = [];

/** Holds both the full art and one large suit; the table's size decides which shows. */
export function cardFace(card: Card): TemplateResult {
  const name = formatCard(card);
  const suit = suitOf(card);
  return (faces[card] ??= html`<span class="card" part="card" data-card=${name}>
    <span class="index"
      ><span class="rank">${name[0].replace('T', '10')}</span>${suitIcon(suit, 'suit')}</span
    >
    ${suitIcon(suit, 'emblem')}${cardArt(card)}
  </span>`);
}
