import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import besides itself. `types` allows `import type` only. */
const MODEL = ['rules', 'deals', 'puzzles', 'game', 'coach'];
/** The screen reads the core's state and asks its gate. It reaches neither storage nor the solver's code. */
const SCREEN = [...MODEL, 'core', 'i18n', 'input', 'platform', 'ui'];
const LAYERS = {
  rules: {},
  readers: { code: ['rules'] },
  solver: { code: ['rules'] },
  input: { code: ['rules'] },
  i18n: { code: ['rules'], types: ['features', 'readers', 'ui'] },
  deals: { code: ['rules'], types: ['game'] },
  puzzles: { code: ['rules'], types: ['deals', 'game'] },
  game: { code: ['rules', 'deals'], types: ['i18n'] },
  coach: { code: MODEL },
  core: { code: MODEL },
  storage: { code: MODEL },
  platform: { code: ['rules', 'solver', 'storage'], types: ['game'] },
  api: { code: [...MODEL, 'core'], types: ['readers'] },
  engine: { code: [...MODEL, 'readers', 'solver', 'i18n'] },
  ui: { code: [...SCREEN, 'table', 'features'] },
  table: { code: SCREEN, types: ['features'] },
  features: { code: [...SCREEN, 'table', 'readers'] },
  elements: { code: [...SCREEN, 'table', 'api'], types: ['features'] },
};

/** Only the public elements hold a runner. All else on the screen gets a snapshot and `dispatch`. */
const NO_RUNNER = {
  regex: '/(core/(runner|update|effects|jobs|storage-binding)|platform/(ports|indexed-db))\\.js$',
  allowTypeImports: true,
  message: 'Read the snapshot, and dispatch an intent.',
};
const NO_OTHER_FEATURE = {
  regex: '^\\.\\./[^.]',
  message: 'A feature imports no other. Share through ui/, or call useFeature.',
};
const ONLY_THE_REGISTRY = {
  regex: '/features/(?!index\\.js)',
  message: 'Features load on demand: call useFeature.',
};
const MORE_PATTERNS = {
  features: [NO_RUNNER, NO_OTHER_FEATURE],
  table: [NO_RUNNER],
  ui: [NO_RUNNER, ONLY_THE_REGISTRY],
};

function importsOnly(files, { code = [], types = [], more = [] }, toSource = '(\\.\\./)+') {
  const patterns = [...Object.keys(LAYERS), 'index']
    .filter((layer) => !code.includes(layer))
    .map((layer) => ({
      regex: `^${toSource}${layer}(/|\\.js$)`,
      allowTypeImports: types.includes(layer),
      message: `This file may import from ${[...code, ...types.map((name) => `${name} (types)`)].join(', ')}.`,
    }));
  return {
    files: [files],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [...patterns, ...more] }] },
  };
}

const browserOnly = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

export default [
  { ignores: ['dist*/', 'storybook-static/'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.ts'] })),
  {
    files: ['**/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    ...lit.configs['flat/recommended'],
    files: ['src/{elements,features,table,ui}/**/*.ts', 'stories/**/*.{js,ts}'],
  },
  { ...wc.configs['flat/recommended'], files: ['src/{elements,features,table,ui}/**/*.ts'] },
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error' } },

  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // Tests that run in Node also hold functions that they send to a page.
  { files: ['{test,stories,examples,.storybook}/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/elements/**/*.js'], languageOptions: { globals: globals.mocha } },

  ...Object.entries(LAYERS).map(([layer, { code = [], types }]) =>
    importsOnly(`src/${layer}/**/*.ts`, { code: [layer, ...code], types, more: MORE_PATTERNS[layer] }),
  ),
  importsOnly('src/engine.ts', { code: ['engine'], types: ['rules', 'readers', 'game'] }, '\\./'),
  {
    files: [
      'src/{rules,readers,solver,deals,puzzles,game,coach,core,storage,api,engine}/**/*.ts',
      'src/engine.ts',
    ],
    rules: {
      'no-restricted-globals': ['error', ...browserOnly.map((name) => ({ name, message: 'No DOM here.' }))],
      'no-restricted-imports': ['error', { patterns: ['lit', '@lit/*', 'comlink'] }],
    },
  },
];
