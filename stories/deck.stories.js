import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cardBody, cardChip, cardIndex } from '../src/elements/deck/face.ts';
import { DECK, formatCard, suitOf } from '../src/rules/card.ts';
import { onStage } from './stage.js';

export default {
  title: 'Deck',
  args: { theme: 'classic' },
  argTypes: { theme: { control: 'select', options: ['auto', 'light', 'dark', 'classic', 'contrast'] } },
};

const BY_SUIT = DECK.toSorted((a, b) => suitOf(a) - suitOf(b));

const sheet = (content) =>
  html`<div
    style="display: flex; flex-wrap: wrap; align-content: start; gap: 6px; height: 100%; padding: 8px; overflow: auto"
    tabindex="0"
  >
    ${content}
  </div>`;

function faces(width, height, fontSize) {
  const box = `position: relative; width: ${width}px; height: ${height}px; font-size: ${fontSize}px;
    --card-width: ${width}px; --card-height: ${height}px;
    border: 1px solid var(--edge); border-radius: 0.25em; background: var(--paper)`;
  return sheet(
    BY_SUIT.map(
      (card) =>
        html`<div data-card=${formatCard(card)} style=${box}>
          ${cardIndex(card)}${cardBody(card, width)}
        </div>`,
    ),
  );
}

export const Large = onStage(() => faces(120, 168, 31));
export const Phone = onStage(() => faces(42, 72, 19));
export const FourColours = onStage(
  () => html`<div data-four-colours style="height: 100%">${faces(80, 112, 21)}</div>`,
);
export const Chips = onStage(() => sheet(BY_SUIT.map((card) => cardChip(card))));

export const Celebration = onStage(
  ({ stage }) =>
    html`<button class="button" @click=${() => stage.requestUpdate()}>Celebrate again</button>
      ${keyed({}, html`<freecell-celebration></freecell-celebration>`)}`,
);
