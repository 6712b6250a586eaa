import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { importsAtOnce, selfContainedEntry } from './scripts/build/few-round-trips.js';
import { inlineFunction } from './scripts/build/inline-function.js';
import { insidePage } from './scripts/build/inside-page.js';
import { licences } from './scripts/build/licences.js';
import { likeWithLike } from './scripts/build/like-with-like.js';
import { minify } from './scripts/build/minify.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { typescript } from './scripts/build/typescript.js';
import { withoutScreenshots } from './scripts/build/without-screenshots.js';
import { dist } from './scripts/paths.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const LANGUAGES = ['de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];

const compile = (options) => [inlineFunction(options), typescript(), minifyTemplates(), licences()];

// An unresolved import or a missing export is only a warning to Rollup.
function onwarn(warning) {
  throw new Error(warning.message);
}

const ES = {
  format: 'es',
  generatedCode: { preset: 'es2015', symbols: false },
  freeze: false,
  // The short build, for the element tests, is quicker without maps.
  sourcemap: !process.argv.includes('--configScriptOnly'),
};

/** For a `<script>` tag as it is: minified, with its dependencies inside. */
const forBrowsers = (input, output) => ({
  input,
  onwarn,
  plugins: [
    compile({ isFinal: true }),
    output.inlineDynamicImports && withoutScreenshots(),
    /^src\/(index|lazy)\.ts$/.test(input) && likeWithLike(output),
    nodeResolve({ browser: true }),
  ],
  output: { ...ES, ...output },
});

/** For a host's bundler, which adds the dependencies and minifies. */
const forBundlers = (name, output) => ({
  input: `src/${name}.ts`,
  onwarn,
  external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [compile(), output.inlineDynamicImports && withoutScreenshots()],
  output: { ...ES, ...output },
});

const placeholderStyles = {
  name: 'placeholder-styles',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'freecell-game.css',
      source: readFileSync('src/placeholder.css'),
    });
  },
};

const classicScript = (input, file, { page, beside, isMapped = !page } = {}) => ({
  ...forBrowsers(input, {
    file: join(dist, file),
    inlineDynamicImports: true,
    sourcemap: ES.sourcemap && isMapped,
    // Strict whether it is loaded as a classic script or as a module.
    banner: '(() => { "use strict";',
    footer: '})();',
    plugins: [minify(), page && insidePage(page), beside],
  }),
  // Drops the entry's exports, which would need a global.
  preserveEntrySignatures: false,
});

/** Names a chunk for what it holds. Rollup would call every feature's `module`. */
function chunkFileNames({ name, moduleIds }) {
  if (name === 'index' || name === 'module') name = basename(dirname(moduleIds.at(-1)));
  return `${name === 'lazy' ? 'first-board' : name}-[hash].js`;
}

const splitScript = () => ({
  ...forBrowsers('src/lazy.ts', {
    dir: join(dist, 'module'),
    entryFileNames: 'freecell-game.js',
    chunkFileNames,
    plugins: [
      importsAtOnce(),
      selfContainedEntry(['FreecellGame', 'FreecellSolver']),
      minify({ module: true }),
    ],
  }),
  preserveEntrySignatures: 'allow-extension',
});

const esModule = (name) => forBundlers(name, { file: join(dist, `${name}.js`), inlineDynamicImports: true });

const splitModule = (name) =>
  forBundlers(name, {
    dir: dist,
    chunkFileNames: (chunk) => `${name}/${chunkFileNames(chunk)}`,
  });

/** Bundled apart from the game, so that the game's first board is split as if there were no teaser. */
const teaserScript = () => ({
  ...forBrowsers('src/teaser.ts', {
    dir: join(dist, 'module'),
    entryFileNames: 'freecell-teaser.js',
    chunkFileNames: 'teaser-[name]-[hash].js',
    plugins: [selfContainedEntry(['FreecellTeaser']), minify({ module: true })],
  }),
  preserveEntrySignatures: 'allow-extension',
});

/** It imports the elements from index.js, so that a page that uses both entries has one copy of them. */
const reactModule = () => ({
  // Rollup drops a directive that is in the source.
  ...forBundlers('react', { file: join(dist, 'react.js'), banner: "'use client';" }),
  external: ['react', '@lit/react', './index.js', './teaser.js'],
  makeAbsoluteExternalsRelative: false,
});

export default ({ configScriptOnly }) => [
  classicScript('src/index.ts', 'freecell-game.js', { beside: placeholderStyles }),
  classicScript('src/embed.ts', 'embed.html', { page: 'src/embed.html' }),
  classicScript('src/host/screenshots/screenshot-reader.ts', 'freecell-screenshots.js'),
  ...LANGUAGES.map((lang) =>
    classicScript(`src/i18n/locales/${lang}.ts`, `locales/${lang}.js`, { isMapped: false }),
  ),
  ...(configScriptOnly
    ? []
    : [
        esModule('index'),
        esModule('engine'),
        esModule('screenshots'),
        splitScript(),
        splitModule('lazy'),
        reactModule(),
        classicScript('src/teaser.ts', 'freecell-teaser.js'),
        teaserScript(),
        splitModule('teaser'),
      ]),
];
