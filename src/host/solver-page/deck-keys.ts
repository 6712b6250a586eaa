import { html, type TemplateResult } from 'lit';
import { type Card, DECK, rankOf, suitOf } from '../../engine/rules/card.js';
import { cardChip } from '../../table/deck/card-chip.js';
import type { GameWords } from '../../ui/formats.js';

const ARROWS: Partial<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where there is no room for a suit a row, the suits run down: aces to sevens, and beside them the rest. */
const narrowPlace = (card: Card): string =>
  `--place:${((rankOf(card) - 1) % 7) + 1}/${suitOf(card) + (rankOf(card) > 7 ? 5 : 1)}`;

/** The deck is one stop for Tab, and the arrows move within it. */
function onKeyDown(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const keys = [...(event.currentTarget as Element).querySelectorAll('button')];
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = event.target as HTMLElement;
  const isNear = (offset: number, own: number, size: number, steps: number): boolean =>
    Math.round((offset - own) / size) === steps;
  keys
    .find(
      (key) =>
        isNear(key.offsetLeft, offsetLeft, offsetWidth, arrow[0]) &&
        isNear(key.offsetTop, offsetTop, offsetHeight, arrow[1]),
    )
    ?.focus();
}

function moveTabStop({ currentTarget, target }: FocusEvent): void {
  for (const key of (currentTarget as Element).querySelectorAll('button'))
    key.tabIndex = key === target ? 0 : -1;
}

/** Every card keeps its place, so that the finger finds the next one where it was. */
export const deckKeys = (
  words: GameWords,
  left: readonly Card[],
  choose: (card: Card) => void,
): TemplateResult =>
  html`<div
    class="deck-keys"
    dir="ltr"
    role="group"
    aria-label=${words.say('cardsLeft', { count: left.length })}
    @keydown=${onKeyDown}
    @focusin=${moveTabStop}
  >
    ${DECK.toSorted((one, other) => suitOf(one) - suitOf(other)).map(
      (card) =>
        html`<button
          part="button"
          .style=${narrowPlace(card)}
          tabindex=${card ? -1 : 0}
          aria-disabled=${!left.includes(card)}
          @click=${() => choose(card)}
        >
          <span class="unseen">${words.card(card)}</span>${cardChip(card)}
        </button>`,
    )}
  </div>`;
