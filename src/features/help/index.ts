import { helpStyles } from './help.css.js';

export { help as view } from './help.js';
export { phrases } from './phrases.js';
export const styles = [helpStyles];
