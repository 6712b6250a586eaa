import { directional, ICONS as TABLE_ICONS } from '../icons.js';

export { icon } from '../icons.js';

/** Every icon: those of the table, and those that only features draw. */
export const ICONS = {
  ...TABLE_ICONS,
  new: TABLE_ICONS.newGame,
  archive: TABLE_ICONS.daily,
  check: 'm5 13 4 4L19 7',
  solution: directional('M9 7h11M9 12h11M9 17h11M4 7h.1M4 12h.1M4 17h.1'),
  review: 'M4 4v16h16M8 15l4-5 3 3 5-6',
  result: 'M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H4v2l3 3m10-5h3v2l-3 3',
  warning: 'm12 4 9 16H3zm0 6v4m0 3v.1',
  goBack: directional('m10 6-6 6 6 6m-6-6h16'),
  arrow: directional('M4 12h15m-6-6 6 6-6 6'),
  games: 'M4 8h11v13H4zm4-4h11v13',
  records: 'M6 20v-7m6 7V4m6 16V9',
  settings: 'M4 8h16M4 16h16M9 5v6m6 2v6',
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
