import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { asciiOnly } from './scripts/build/ascii-only.js';
import { inlineFunction } from './scripts/build/inline-function.js';
import { insidePage } from './scripts/build/inside-page.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { typescript } from './scripts/build/typescript.js';
import { dist } from './scripts/paths.js';

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const LANGUAGES = ['de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];
const NOTICE = `/*! freecell-game ${version}, MIT. Has Lit (BSD-3-Clause) and Comlink (Apache-2.0), (c) Google LLC */`;

const compile = () => [inlineFunction(), typescript(), minifyTemplates()];

// An unresolved import or a missing export is only a warning to Rollup.
function onwarn(warning) {
  throw new Error(warning.message);
}

const classicScript = (input, file, { preamble, page } = {}) => ({
  input,
  onwarn,
  plugins: [compile(), nodeResolve({ browser: true })],
  // Drops the entry's exports, which would need a global.
  preserveEntrySignatures: false,
  output: {
    file: join(dist, file),
    format: 'es',
    inlineDynamicImports: true,
    // Strict whether it is loaded as a classic script or as a module.
    banner: '(() => { "use strict";',
    footer: '})();',
    plugins: [
      terser({
        ecma: 2022,
        module: false,
        compress: { passes: 3, pure_getters: false },
        format: { ascii_only: true, comments: false, wrap_func_args: false, preamble },
      }),
      asciiOnly(),
      page && insidePage(page),
    ],
  },
});

const esModule = (name) => ({
  input: `src/${name}.ts`,
  onwarn,
  external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: compile(),
  output: { file: join(dist, `${name}.js`), format: 'es', inlineDynamicImports: true },
});

export default ({ configScriptOnly }) => [
  classicScript('src/index.ts', 'freecell-game.js', { preamble: NOTICE }),
  classicScript('src/embed.ts', 'embed.html', { page: 'src/embed.html' }),
  ...LANGUAGES.map((lang) => classicScript(`src/i18n/locales/${lang}.ts`, `locales/${lang}.js`)),
  ...(configScriptOnly ? [] : [esModule('index'), esModule('engine')]),
];
