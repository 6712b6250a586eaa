import { readFileSync } from 'node:fs';

/** Writes the script into a page's empty `<script>`. @rollup/plugin-html would link to it, as a second file. */
export const insidePage = (page) => ({
  name: 'inside-page',
  renderChunk: {
    // After the licences' banner, which belongs inside the script.
    order: 'post',
    handler: (code) => ({
      code: readFileSync(page, 'utf8').replace('<script></script>', () => `<script>${code.trim()}</script>`),
      map: null,
    }),
  },
});
