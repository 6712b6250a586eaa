import { html, type TemplateResult } from 'lit';
import type { Waste } from '../../game/coach/findings.js';
import { describeMove } from '../../game/coach/narration.js';
import { explainHint, HORIZON } from '../../game/coach/reasons.js';
import type { Review } from '../../game/coach/review.js';
import type { Stretch } from '../../game/coach/stretches.js';
import { positionAfter } from '../../rules/step.js';
import { type GameWords, sentences } from '../shared/formats.js';

/** `+3`, or a word for the move that lost the game. Empty where nothing was wasted. */
export const costLabel = (words: GameWords, cost: number): string =>
  cost === Infinity ? words.say('costLost') : cost > 0 ? `+${words.number(cost)}` : '';

export function stretchRow(
  words: GameWords,
  { start, steps, wins }: Review,
  { from, to, cost }: Stretch,
  isOpen: boolean,
  open: () => void,
): TemplateResult {
  const before = positionAfter(start, steps, from);
  const better = wins.bestLine(before, HORIZON);
  const reason = explainHint(before, better);
  return html`<button part="button" class="button row finding" aria-current=${isOpen} @click=${open}>
    <span>
      <b>${words.say(to - from > 1 ? 'reviewMoves' : 'reviewMove', { number: from + 1, last: to })}</b>
      <small>${sentences(words, [{ key: 'reviewPlayed' }, describeMove(before, steps[from])])}</small>
      <small>
        ${sentences(words, [{ key: 'reviewBetter' }, describeMove(before, better[0]), ...(reason ? [reason] : [])])}
      </small>
    </span>
    <b class="cost">${costLabel(words, cost)}</b>
  </button>`;
}

export const wasteRow = (
  words: GameWords,
  { habit, cost }: Waste,
  total: number,
  open: () => void,
): TemplateResult =>
  html`<button part="button" class="button row waste" @click=${open}>
    <span>
      ${words.say(habit)}
      <svg aria-hidden="true"><rect width="${(100 * cost) / total}%" height="4" rx="2" /></svg>
    </span>
    <b>${costLabel(words, cost)}</b>
  </button>`;
