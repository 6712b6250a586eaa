import { html, type TemplateResult } from 'lit';
import { type Card, DECK, suitOf } from '../../rules/card.js';
import { cardChip } from '../../table/deck/face.js';
import type { GameWords } from '../../ui/formats.js';

/** A suit is a row. */
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

/** The deck is one stop for Tab, and the arrows move within it. */
function onKeyDown(event: KeyboardEvent): void {
  const offset = ARROWS[event.key];
  if (!offset || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const keys = [...(event.currentTarget as Element).querySelectorAll('button')];
  keys[keys.indexOf(event.target as HTMLButtonElement) + offset]?.focus();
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
          tabindex=${card ? -1 : 0}
          aria-disabled=${!left.includes(card)}
          @click=${() => choose(card)}
        >
          <span class="unseen">${words.card(card)}</span>${cardChip(card)}
        </button>`,
    )}
  </div>`;
