// Oxc's minifier is Vite's. It leaves no more bytes than Terser, in a hundredth of the time, but its makers
// offer no plugin for Rollup.
import { basename } from 'node:path';
import { minifySync } from 'oxc-minify';
import { edited } from './edit.js';

// A page that is not in UTF-8 garbles anything but ASCII. The minifier's own option skips tagged templates.
const NOT_ASCII = /[\x80-\uffff]/g;
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

function compress(code, options) {
  const result = minifySync('chunk.js', code, {
    ...options,
    compress: { target: 'es2022' },
    codegen: { asciiOnly: true, legalComments: 'none' },
  });
  if (result.errors.length) throw new Error(result.errors[0].codeframe ?? result.errors[0].message);
  return result;
}

export const minifyCode = (code) => compress(code, { module: false }).code.replace(NOT_ASCII, escaped);

/** Has Chromium compile a whole file in the background, not each function on the main thread at its first call. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

/** Minifies each chunk. The one that holds the game's first board is compiled ahead. */
export const minify = ({ module = false } = {}) => [
  {
    name: 'minify',
    renderChunk(source, _, { sourcemap }) {
      const { code, map } = compress(source, { module, sourcemap: !!sourcemap });
      return { code, map };
    },
  },
  {
    name: 'finish-minified',
    renderChunk: (code, { moduleIds }) =>
      edited(code, (text) => {
        text.replace(NOT_ASCII, escaped);
        if (moduleIds.some((id) => basename(id) === 'freecell-game.ts')) text.prepend(COMPILE_AHEAD);
      }),
  },
];
