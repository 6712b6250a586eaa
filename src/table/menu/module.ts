import * as panels from '../../ui/panels/index.js';
import { menuStyles } from './menu.css.js';

export { menu as view } from './menu.js';
export const uses = [panels];
export const styles = [menuStyles];
