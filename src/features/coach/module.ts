import * as reasons from '../../engine/coach/phrases.js';
import type { Scene } from '../../ui/game-part.js';
import { installed } from '../../ui/features.js';
import { solutionView } from './jobs.js';

export { intents } from './intents.js';
export { jobs } from './jobs.js';
export { phrases } from './phrases.js';
export const uses = [reasons];
export const loadsLater = [solutionView];
export const view = (scene: Scene): unknown => installed(solutionView)?.view(scene);
