// In a whole build, the solver reads its attributes within the call that sets them, so its page must be at hand.
import { addPart } from '../game/features.js';
import * as page from './solver-page/index.js';
import { solverPage } from './solver-page/lazy.js';

solverPage.value = addPart(page);
