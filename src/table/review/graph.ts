import { html, svg, type TemplateResult } from 'lit';
import type { Findings } from './findings.js';
import type { GameWords } from '../../ui/formats.js';

/** The graph's least range, so that one wasted move is a small rise, not a cliff. */
const LEAST_RANGE = 8;

/**
 * The length that the game was heading for after each move: level while play is sound, rising with each move
 * wasted. The list of moves gives the same figures as text.
 */
export function reviewGraph(
  words: GameWords,
  { needed, stretches }: Findings,
  moveCount: number,
  step: number,
  show: (step: number) => void,
): TemplateResult {
  const lengths = needed.filter(Number.isFinite).map((moves, index) => moves + index);
  const [least, most] = [lengths[0], lengths[lengths.length - 1]];
  const x = (index: number): number => (100 * index) / (moveCount || 1);
  const y = (length: number): number => 85 - (75 * (length - least)) / Math.max(most - least, LEAST_RANGE);
  const line = lengths.map((length, index) => `L${x(index)} ${y(length)}`).join('');
  const onClick = ({ offsetX, currentTarget }: MouseEvent): void =>
    show(Math.round((offsetX / (currentTarget as Element).clientWidth) * moveCount));
  return html`<div class="graph" aria-hidden="true">
    <small class="caption">${words.say('reviewGraph')}</small>
    <small .style=${`top:${y(least)}%`}>${least}</small>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" @click=${onClick}>
      <path class="area" d="M0 100${line}V100" />
      ${stretches.map(({ from, to }) => svg`<path class="area costly" d="M${x(from)} 0H${x(to)}V100H${x(from)}" />`)}
      <path d="M0 85${line}" />
      <path class="cursor" d="M${x(step)} 0V100" />
    </svg>
    <small .style=${`top:${y(most)}%`}>${most}</small>
  </div>`;
}
