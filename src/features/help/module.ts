import * as panels from '../../ui/panels/index.js';
import { helpStyles } from './help.css.js';

export { help as view } from './help.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [helpStyles];
