import * as panels from '../../ui/panels/index.js';
import * as playback from '../../table/playback/index.js';
import { phrases as readerPhrases } from '../../engine/readers/phrases.js';
import { boardFieldStyles } from './board-field.css.js';
import { editorStyles } from './editor.css.js';
import { Editor } from './editor.js';
import { solverStyles } from './solver.css.js';
import { SolverScreen } from './solver-screen.js';

export { phrases } from './phrases.js';
export { SolverPage } from './solver-page.js';
export const uses = [panels, playback, { phrases: readerPhrases }];
export const styles = [editorStyles, boardFieldStyles, solverStyles];
export const elements = { 'freecell-board-editor': Editor, 'freecell-solver-view': SolverScreen };
