import { directional, ICONS as TABLE_ICONS } from '../icons.js';

export { icon } from '../icons.js';

/** Every icon: those of the table, and those that only features draw. */
export const ICONS = {
  ...TABLE_ICONS,
  tick: 'm5 13 4 4L19 7',
  warning: 'm12 4 9 16H3zm0 6v4m0 3v.1',
  goBack: directional('m10 6-6 6 6 6m-6-6h16'),
  arrow: directional('M4 12h15m-6-6 6 6-6 6'),
  expand: 'm6 9 6 6 6-6',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  copyMoves: 'M9 9h11v11H9zM5 15H4V4h11v1',
};

/** First, previous, next and last. */
export const STEP_ICONS = [
  'm17 6-6 6 6 6M7 6v12',
  'm15 6-6 6 6 6',
  'm9 6 6 6-6 6',
  'm7 6 6 6-6 6M17 6v12',
].map(directional);
