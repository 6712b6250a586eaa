// The review, for the `uses` of whatever shows one: the game and the solver's page.
import * as reasons from '../../engine/coach/phrases.js';
import * as panels from '../../ui/panels/index.js';
import * as playback from '../playback/index.js';
import * as practice from '../practice/index.js';
import { BetterMove } from './better-move.js';
import { reviewStyles } from './review.css.js';
import { ReviewView } from './review.js';

export { phrases } from './phrases.js';
export const uses = [panels, playback, practice, reasons];
export const styles = [reviewStyles];
export const elements = { 'freecell-review-view': ReviewView, 'freecell-better-move': BetterMove };
