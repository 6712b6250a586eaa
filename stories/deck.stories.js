import { html, LitElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cardBody, cardIndex } from '../src/table/deck/face.ts';
import { styles as panelStyles } from '../src/ui/panels/index.ts';
import { cardChip } from '../src/table/deck/card-chip.ts';
import { styles } from '../src/table/styles.ts';
import { themeStyles } from '../src/table/frame/themes.css.ts';
import { DECK, formatCard, suitOf } from '../src/engine/rules/card.ts';

export default {
  title: 'Deck',
  args: { theme: 'classic' },
  argTypes: {
    theme: { control: 'select', options: ['auto', 'light', 'dark', 'classic', 'contrast', 'paper'] },
  },
};

/** The game's styles and a themed table: cards need no more. */
class BareTable extends LitElement {
  static styles = [...styles, ...panelStyles, themeStyles];
  static properties = { theme: {}, content: {} };

  render() {
    return html`<div class="frame" data-theme=${this.theme} style="height: 90vh">${this.content(this)}</div>`;
  }
}

if (!customElements.get('bare-table')) customElements.define('bare-table', BareTable);

const onTable = (content) => ({
  render: ({ theme }) => html`<bare-table .theme=${theme} .content=${content}></bare-table>`,
});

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

export const Large = onTable(() => faces(120, 168, 31));
export const Phone = onTable(() => faces(42, 72, 19));
export const FourColours = onTable(
  () => html`<div data-four-colours style="height: 100%">${faces(80, 112, 21)}</div>`,
);
export const Chips = onTable(() => sheet(BY_SUIT.map((card) => cardChip(card))));

export const Celebration = onTable(
  (table) =>
    html`<button class="button" @click=${() => table.requestUpdate()}>Celebrate again</button>
      ${keyed({}, html`<freecell-win-effect></freecell-win-effect>`)}`,
);
