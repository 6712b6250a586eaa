import { drawBoard as drawPiles, LOOKS, type PictureTheme } from '../../engine/deck/draw-board.js';
import { checkOneOf, checkOptions, show } from './checks.js';
import { type Position, unwrap } from './position.js';

/** The position as the text of a standalone SVG, `width` pixels wide. `print` is for a page with one ink. Throws RangeError. */
export function drawBoard(
  position: Position,
  options: { theme?: PictureTheme; width?: number } = {},
): string {
  const piles = unwrap(position);
  checkOptions(options, ['theme', 'width']);
  const { theme = 'light', width = 800 } = options;
  checkOneOf('theme', theme, Object.keys(LOOKS));
  if (!Number.isFinite(width) || width < 1) {
    throw new RangeError(`width must be a number of pixels, 1 or more, not ${show(width)}.`);
  }
  return drawPiles(piles, LOOKS[theme], width);
}
