import { html, type TemplateResult } from 'lit';
import type { Waste } from './findings.js';
import { explainHint } from '../../engine/coach/reasons.js';
import type { Review } from '../../engine/coach/review.js';
import type { Stretch } from '../../engine/coach/stretches.js';
import type { Position } from '../../engine/rules/position.js';
import { positionAfter } from '../../engine/rules/step.js';
import { cardChip } from '../deck/card-chip.js';
import { drawnMove } from '../playback/drawn-move.js';
import type { GameWords } from '../../ui/formats.js';

/** As many as fit a line on a phone. */
const MOST_CARDS = 6;

/** `+3`, or a word for the move that lost the game. Empty where nothing was wasted. */
export const costLabel = (words: GameWords, cost: number): string =>
  cost === Infinity ? words.say('costLost') : cost > 0 ? `+${words.number(cost)}` : '';

/** The first move of the shortest win found from a position, and the reason for it. */
function betterMove(words: GameWords, { wins }: Review, position: Position): TemplateResult {
  const line = wins.bestLine(position);
  const reason = explainHint(position, line);
  return html`${drawnMove(words, position, line[0])} <small>${reason && words.tell(reason)}</small>`;
}

export function stretchRow(
  words: GameWords,
  review: Review,
  { from, to, cost }: Stretch,
  { isOpen, better }: { isOpen: boolean; better: 'shown' | 'veiled' | 'none' },
  open: () => void,
): TemplateResult {
  const { start, steps } = review;
  const played = steps
    .slice(from, to)
    .map((step, index) => drawnMove(words, positionAfter(start, steps, from + index), step));
  const answer =
    better === 'shown'
      ? betterMove(words, review, positionAfter(start, steps, from))
      : html`<span class="veiled">${words.say('practiceShow')}</span>`;
  return html`<button part="button" class="button row finding" aria-current=${isOpen} @click=${open}>
    <b>${words.say(to - from > 1 ? 'reviewMoves' : 'reviewMove', { number: from + 1, last: to })}</b>
    <b class="cost">${costLabel(words, cost)}</b>
    <small>${words.say('reviewPlayed')}</small> <span>${played}</span>
    ${better === 'none' ? '' : html`<small>${words.say('reviewBetter')}</small> <span>${answer}</span>`}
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
