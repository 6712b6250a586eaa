// `freecell-game` and the one-file script. Their builds inline every dynamic import.
import './host/preloaded.js';

export * from './host/public.js';
