// With React 19. The slow suite runs the same tests with React 18.
import { root } from '../../scripts/paths.js';
import { useChromium } from './support/chromium.js';
import { testReact } from './support/react/suite.js';

testReact(useChromium(), () => root);
