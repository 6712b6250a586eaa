import { menuStyles } from './menu.css.js';

export { menu as view } from './menu.js';
export const styles = [menuStyles];
