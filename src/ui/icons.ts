import { html, type TemplateResult } from 'lit';

const NEW_CARD = 'M7 3h10l2 2v14l-2 2H7l-2-2V5zm5 6v6m-3-3h6';
const CALENDAR = 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4';

/** Strokes on a 24-unit square. */
export const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9',
  redo: 'm16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h5',
  hint: 'M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z',
  restart: 'M5 4v4h4M5 8a8 8 0 1 1-1 5',
  newGame: NEW_CARD,
  new: NEW_CARD,
  daily: CALENDAR,
  archive: CALENDAR,
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M9 6v12m6-12v12',
  autoplay: 'm8 5 11 7-11 7z',
  help: 'M8 8a4 4 0 1 1 6 3.5Q12 12 12 15m0 4v.1',
  close: 'm6 6 12 12M6 18 18 6',
  check: 'm5 13 4 4L19 7',
  solution: 'M9 7h11M9 12h11M9 17h11M4 7h.1M4 12h.1M4 17h.1',
  review: 'M4 4v16h16M8 15l4-5 3 3 5-6',
  result: 'M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H4v2l3 3m10-5h3v2l-3 3',
  warning: 'm12 4 9 16H3zm0 6v4m0 3v.1',
  goBack: 'm10 6-6 6 6 6m-6-6h16',
  arrow: 'M4 12h15m-6-6 6 6-6 6',
  games: 'M4 8h11v13H4zm4-4h11v13',
  records: 'M6 20v-7m6 7V4m6 16V9',
  settings: 'M4 8h16M4 16h16M9 5v6m6 2v6',
  expand: 'm6 9 6 6 6-6',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  copyMoves: 'M9 9h11v11H9zM5 15H4V4h11v1',
};

/** First, previous, next and last. */
export const STEP_ICONS = ['m17 6-6 6 6 6M7 6v12', 'm15 6-6 6 6 6', 'm9 6 6 6-6 6', 'm7 6 6 6-6 6M17 6v12'];

/** These point along the line of text, and turn round with it. A tick or a clock does not. */
const DIRECTIONAL = [
  ICONS.undo,
  ICONS.redo,
  ICONS.goBack,
  ICONS.arrow,
  ICONS.solution,
  ICONS.autoplay,
  ...STEP_ICONS,
];

export const icon = (path: string): TemplateResult =>
  html`<svg
    class="icon ${DIRECTIONAL.includes(path) ? 'directional' : ''}"
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;
