import { html, type TemplateResult } from 'lit';
import { type Card, DECK, rankOf, suitOf, SUITS } from '../../engine/rules/card.js';
import { cardBody, cardIndex } from '../../table/deck/face.js';

/** A point, as fractions of the celebration's width and height. */
export type Source = readonly [x: number, y: number];

/** The lowest and highest rank in each ring, from the outside in. */
const RINGS = { numbers: [2, 10], courts: [11, 13], aces: [1, 1] };

function petal(card: Card, turn: number, [x, y]: Source = [0.5, 0.5]): TemplateResult {
  return html`<span
    class="petal"
    data-suit=${SUITS[suitOf(card)]}
    .style=${`--turn:${turn};--x:${x};--y:${y}`}
    >${cardIndex(card)}${cardBody(card)}</span
  >`;
}

/** The whole deck in three rings. Each card knows its share of a turn, and where its suit comes from. */
export const rosette = (sources: readonly Source[]): TemplateResult[] =>
  Object.entries(RINGS).map(([name, [lowest, highest]]) => {
    const cards = DECK.filter((card) => rankOf(card) >= lowest && rankOf(card) <= highest);
    // Red and black take turns.
    const alternating = cards.map((card) => (suitOf(card) > 1 ? card ^ 1 : card));
    return html`<div class="ring-of-${name}">
      ${alternating.map((card, index) => petal(card, index / cards.length, sources[suitOf(card)]))}
    </div>`;
  });
