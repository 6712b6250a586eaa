// Oxc's minifier is Vite's. It leaves no more bytes than Terser, in a hundredth of the time, but its makers
// offer no plugin for Rollup.
import { basename } from 'node:path';
import { minifySync } from 'oxc-minify';

/** A page that is not in UTF-8 garbles anything else. The minifier's own option skips tagged templates. */
const toAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function minifyCode(code, { module = false } = {}) {
  const result = minifySync('chunk.js', code, {
    module,
    compress: { target: 'es2022' },
    codegen: { asciiOnly: true, legalComments: 'none' },
  });
  if (result.errors.length) throw new Error(result.errors[0].codeframe ?? result.errors[0].message);
  return toAscii(result.code);
}

/** Has Chromium compile a whole file in the background, not each function on the main thread at its first call. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

/** Minifies each chunk. The one that holds the game's first board is compiled ahead. */
export const minify = ({ module } = {}) => ({
  name: 'minify',
  renderChunk: (code, { moduleIds }) => ({
    code:
      (moduleIds.some((id) => basename(id) === 'lazy.ts') ? COMPILE_AHEAD : '') +
      minifyCode(code, { module }),
    map: null,
  }),
});
