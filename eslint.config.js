import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src/. Each imports only those before it, types included. */
const LAYERS = ['engine', 'i18n', 'storage', 'game', 'ui', 'table', 'features', 'host'];

const NO_OTHER_FEATURE = {
  regex: '^\\.\\./[^.]',
  message: 'A feature imports no other. What two features share moves down a layer.',
};

function importsOnlyEarlier(layer, index) {
  const patterns = LAYERS.slice(index + 1).map((later) => ({
    regex: `^(\\.\\./)+${later}/`,
    message: `${layer}/ may import only from ${LAYERS.slice(0, index + 1).join(', ')}.`,
  }));
  if (layer === 'features') patterns.push(NO_OTHER_FEATURE);
  return {
    files: [layer === 'features' ? 'src/features/*/*.ts' : `src/${layer}/**/*.ts`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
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
    files: ['src/{host,features,table,ui}/**/*.ts', 'stories/**/*.{js,ts}'],
  },
  { ...wc.configs['flat/recommended'], files: ['src/{host,features,table,ui}/**/*.ts'] },
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error' } },

  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // Tests that run in Node also hold functions that they send to a page.
  {
    files: ['{test,stories,examples,wordpress,.storybook}/**/*.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['test/**/*.element.js', 'test/support/element/*.js'],
    languageOptions: { globals: globals.mocha },
  },

  // An element's class is merged with the interface of the properties that its attributes give it.
  {
    files: ['src/host/**/freecell-*.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },

  ...LAYERS.map(importsOnlyEarlier),
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/ignore': ['node_modules'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts'] } })],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['src/{engine,game,storage,host/api,host/engine}/**/*.ts', 'src/engine.ts'],
    ignores: ['src/storage/indexed-db.ts'],
    rules: {
      'no-restricted-globals': ['error', ...browserOnly.map((name) => ({ name, message: 'No DOM here.' }))],
      'no-restricted-imports': ['error', { patterns: ['lit', '@lit/*', 'comlink'] }],
    },
  },
];
