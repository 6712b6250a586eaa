import { html, type TemplateResult } from 'lit';
import type { Waste } from './findings.js';
import { explainHint } from '../../engine/coach/reasons.js';
import type { Review } from '../../engine/coach/review.js';
import type { Stretch } from '../../engine/coach/stretches.js';
import { positionAfter } from '../../engine/rules/step.js';
import { cardChip } from '../deck/card-chip.js';
import { drawnMove } from '../playback/drawn-move.js';
import type { GameWords } from '../../ui/formats.js';

/** As many as fit a line on a phone. */
const MOST_CARDS = 6;

/** `+3`, or a word for the move that lost the game. Empty where nothing was wasted. */
export const costLabel = (words: GameWords, cost: number): string =>
  cost === Infinity ? words.say('costLost') : cost > 0 ? `+${words.number(cost)}` : '';

export function stretchRow(
  words: GameWords,
  { start, steps, wins }: Review,
  { from, to, cost }: Stretch,
  { isOpen, showsBetter }: { isOpen: boolean; showsBetter: boolean },
  open: () => void,
): TemplateResult {
  const before = positionAfter(start, steps, from);
  const better = wins.bestLine(before);
  const reason = explainHint(before, better);
  const played = steps
    .slice(from, to)
    .map((step, index) => drawnMove(words, positionAfter(start, steps, from + index), step));
  const answer = html`${drawnMove(words, before, better[0])} <small>${reason && words.tell(reason)}</small>`;
  return html`<button part="button" class="button row finding" aria-current=${isOpen} @click=${open}>
    <b>${words.say(to - from > 1 ? 'reviewMoves' : 'reviewMove', { number: from + 1, last: to })}</b>
    <b class="cost">${costLabel(words, cost)}</b>
    <small>${words.say('reviewPlayed')}</small> <span>${played}</span>
    <small>${words.say('reviewBetter')}</small>
    <span>${showsBetter ? answer : html`<span class="veiled">${words.say('practiceShow')}</span>`}</span>
  </button>`;
}

export function wasteRow(
  words: GameWords,
  { steps }: Review,
  { habit, cost, indexes }: Waste,
  open: () => void,
): TemplateResult {
  const cards = [...new Set(indexes.map((index) => steps[index].cards[0]))].slice(0, MOST_CARDS);
  return html`<button part="button" class="button row waste" @click=${open}>
    ${words.say(habit)} <b>${costLabel(words, cost)}</b>
    <span>${cards.map((card) => cardChip(card, words.card(card)))}</span>
  </button>`;
}
