// `freecell-game` and the one-file script. Their builds inline every dynamic import.
import './features/preloaded.js';

export * from './lazy.js';
