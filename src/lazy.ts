// `freecell-game/lazy` and the module build: both elements, with each feature loaded when it is first wanted.
import './host/split-build.js';

export * from './host/public.js';
