import { html, svg, type TemplateResult } from 'lit';
import type { Review } from '../../game/coach/review.js';

/** The moves still needed after each of `moveCount` moves. The list of moves gives the same figures as text. */
export function reviewGraph(
  { needed, mistakes }: Review,
  moveCount: number,
  step: number,
  onStep: (step: number) => void,
): TemplateResult {
  const known = [...needed.entries()].filter(([, moves]) => Number.isFinite(moves));
  const most = Math.max(1, ...known.map(([, moves]) => moves));
  const x = (index: number): number => (100 * index) / (moveCount || 1);
  // A lost position is off the top of the scale.
  const y = (moves: number): number => Math.max(0, 100 - (85 * moves) / most);
  const line = known.map(([index, moves]) => `${x(index)} ${y(moves)}`).join();
  const lostAt = needed.indexOf(Infinity);
  const onClick = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onStep(Math.round(((clientX - left) / width) * moveCount));
  };
  return html`<svg
    class="graph"
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    aria-hidden="true"
    @click=${onClick}
  >
    ${known.length ? svg`<path class="area" d="M0 100,${line}V100z" /><path d="M${line}" />` : ''}
    ${lostAt < 0 ? '' : svg`<path class="area lost" d="M${x(Math.max(0, lostAt - 1))} 0H100V100H${x(Math.max(0, lostAt - 1))}z" />`}
    <path class="cursor" d="M${x(step)} 0V100" />
    ${mistakes.map(({ index }) => svg`<path class="mark" d="M${x(index + 1)} ${y(needed[index + 1])}h.01" />`)}
  </svg>`;
}
