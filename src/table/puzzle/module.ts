// Puzzles are played on the game's table and in its panels, which reach these pieces through `puzzleFeature`.
import * as panels from '../../ui/panels/index.js';
import { puzzleStyles } from './puzzle.css.js';

export { aliases } from './aliases.js';
export { goal } from './goal.js';
export { lengthButtons, recordFigures } from './panels.js';
export { phrases } from './phrases.js';
export { resultFigures, sharedScore } from './result.js';
export const uses = [panels];
export const styles = [puzzleStyles];
