import { readFileSync } from 'node:fs';

/** Writes the script into the empty `<script>` of a page, so that the two are one file. */
export const insidePage = (page) => ({
  name: 'inside-page',
  renderChunk: (code) => ({
    code: readFileSync(page, 'utf8').replace('<script></script>', () => `<script>${code.trim()}</script>`),
    map: null,
  }),
});
