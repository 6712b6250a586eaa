import type { Shape } from '../paints.js';
import { mirrorPath } from '../path.js';
import type { Sitter } from './cast.js';
import { LAYERS } from './part.js';
import { HAND } from './props.js';

const FRAME = 'M-40 1h80a4 4 0 0 1 4 4v85a4 4 0 0 1-4 4h-80a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z';

/** A jack, queen or king in a frame. The two suits of a colour face opposite ways. */
export function court(suit: number, { parts }: Sitter): Shape[] {
  const layers = LAYERS.flatMap((layer): Shape[] => {
    const path = [...parts, HAND]
      .map(({ [layer]: drawn = '', symmetric }) => (symmetric ? drawn + mirrorPath(drawn) : drawn))
      .join('');
    return path ? [[layer, suit % 2 ? mirrorPath(path) : path]] : [];
  });
  return [['ground', FRAME], ...layers];
}
