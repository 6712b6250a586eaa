import { settingsStyles } from './settings.css.js';

export { phrases } from './phrases.js';
export { settings as view } from './settings.js';
export const styles = [settingsStyles];
