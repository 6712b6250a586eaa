// Every feature, one to a line. No other source file imports from the folders here.
export { archive } from './archive/index.js';
export { backup } from './backup/index.js';
export { challenge } from './challenge/index.js';
export { coach } from './coach/index.js';
export { fullScreen } from './full-screen/index.js';
export { games } from './games/index.js';
export { help } from './help/index.js';
export { learn } from './learn/index.js';
export { newGame } from './new-game/index.js';
export { oneTap } from './one-tap/index.js';
export { records } from './records/index.js';
export { result } from './result/index.js';
export { review } from './review/index.js';
export { screenshot } from './screenshot/index.js';
export { settings } from './settings/index.js';
export { sound } from './sound/index.js';
export { sync } from './sync/index.js';
