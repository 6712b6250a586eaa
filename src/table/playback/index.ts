// The playback of a list of moves, for a feature's `uses`.
import { MoveList } from './move-list.js';
import { playbackStyles } from './playback.css.js';
import { Playback } from './playback.js';

export { phrases } from './phrases.js';
export const styles = [playbackStyles];
export const elements = { 'freecell-move-log': MoveList, 'freecell-playback-view': Playback };
