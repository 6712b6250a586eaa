// In a whole build, attributes are read within the call that sets them. That needs these two features at hand.
import { provideFeature } from '../ui/features.js';
import * as boardText from '../features/board-text/index.js';
import * as solverPage from './solver-page/index.js';

provideFeature('board-text', boardText);
provideFeature('solver-page', solverPage);
