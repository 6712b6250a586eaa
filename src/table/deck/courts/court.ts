import { svg, type TemplateResult } from 'lit';
import { cardOf } from '../../../engine/rules/card.js';
import { mirrorPath } from '../path.js';
import { CAST } from './cast.js';
import { LAYERS } from './part.js';
import { HAND } from './props.js';

/** A jack, queen or king in a frame. The two suits of a colour face opposite ways. */
export function court(suit: number, rank: number): TemplateResult {
  const { skin, hair, parts } = CAST[cardOf(rank - 10, suit)];
  const paths = LAYERS.flatMap((layer) => {
    const path = [...parts, HAND]
      .map(({ [layer]: drawn = '', symmetric }) => (symmetric ? drawn + mirrorPath(drawn) : drawn))
      .join('');
    return path ? svg`<path class=${layer} d=${suit % 2 ? mirrorPath(path) : path} />` : [];
  });
  return svg`<g class="court ${skin} ${hair}"><rect class="ground" x="-44" y="1" width="88" height="93" rx="4" />${paths}</g>`;
}
