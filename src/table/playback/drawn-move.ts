import { html, type TemplateResult } from 'lit';
import { describeMove } from '../../engine/coach/narration.js';
import type { Move } from '../../engine/rules/move.js';
import { isCascade, isCell } from '../../engine/rules/pile.js';
import { type Position, topCard } from '../../engine/rules/position.js';
import { cardChip } from '../deck/card-chip.js';
import type { GameWords } from '../../ui/formats.js';
import { icon, ICONS } from '../../ui/panels/icons.js';

/** A move between two places of one kind would otherwise read like the useful move to such a place. */
function placeOf({ piles }: Position, { from, to, count }: Move) {
  if (isCell(to)) return isCell(from) ? 'toOtherCell' : 'toCell';
  if (!isCascade(to)) return 'toHome';
  return isCascade(from) && piles[from].length === count ? 'toOtherSpace' : 'toSpace';
}

/** A move as its card and where that goes. Screen readers get a sentence. */
export function drawnMove(words: GameWords, before: Position, move: Move): TemplateResult {
  const { from, to, count } = move;
  const onto = isCascade(to) ? topCard(before, to) : undefined;
  return html`<span class="unseen">${words.tell(describeMove(before, move))}</span>
    <span class="drawn-move" aria-hidden="true" ?data-run=${count > 1}>
      ${cardChip(before.piles[from].slice(-count)[0])}${icon(ICONS.arrow)}${onto === undefined ? words.say(placeOf(before, move)) : cardChip(onto)}
    </span>`;
}
