import * as panels from '../../ui/panels/index.js';
import { settingsStyles } from './settings.css.js';

export { phrases } from './phrases.js';
export { settings as view } from './settings.js';
export const uses = [panels];
export const styles = [settingsStyles];
