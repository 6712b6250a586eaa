import { html, type TemplateResult } from 'lit';

const directionalPaths = new Set<string>();

/** Marks an icon that points along the line of text, and turns round with it. A tick or a clock does not. */
export function directional(path: string): string {
  directionalPaths.add(path);
  return path;
}

/** The icons of the table, as strokes on a 24-unit square. */
export const ICONS = {
  undo: directional('M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9'),
  redo: directional('m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h5'),
  restart: 'M5 4v4h4M5 8a8 8 0 1 1-1 5',
  newGame: 'M7 3h10l2 2v14l-2 2H7l-2-2V5zm5 6v6m-3-3h6',
  daily: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M9 6v12m6-12v12',
  autoplay: directional('m8 5 11 7-11 7z'),
  close: 'm6 6 12 12M6 18 18 6',
};

export const icon = (path: string): TemplateResult =>
  html`<svg
    class="icon ${directionalPaths.has(path) ? 'directional' : ''}"
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;
