import { appendFileSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { buildSite } from './build/site.js';
import { wordpressPlugin } from './build/wordpress.js';
import { dist, root } from './paths.js';
import { nodeInBackground, toolPath } from './run.js';

const types = join(dist, 'types');
// Chunks are named by their hash, so old ones would pile up and be published.
for (const folder of ['types', 'module', 'lazy', 'teaser'])
  rmSync(join(dist, folder), { recursive: true, force: true });

const results = await Promise.all([
  nodeInBackground(toolPath('rollup'), '--config', '--silent'),
  // The `types` stage of the tests does the checking.
  nodeInBackground(
    toolPath('typescript', 'tsc'),
    '--declaration',
    '--emitDeclarationOnly',
    '--noCheck',
    '--outDir',
    types,
  ),
]);
if (results.includes(false)) process.exit(1);

writeFileSync(join(dist, 'freecell-game-wordpress.zip'), wordpressPlugin());
await buildSite();

// tsc emits nothing for a declaration file.
copyFileSync(join(root, 'src/frameworks.d.ts'), join(types, 'frameworks.d.ts'));
appendFileSync(join(types, 'host/public.d.ts'), "import '../frameworks.js';\n");
appendFileSync(join(types, 'teaser.d.ts'), "import './frameworks.js';\n");

// Each file of phrases declares its own keys, but a host's compiler reaches only the files that the entry names.
const { en } = await tsImport('./english.js', import.meta.url);
const keys = Object.keys(en).map((key) => `        ${key}: unknown;\n`);
appendFileSync(
  join(types, 'engine/message.d.ts'),
  `export interface Phrasebook {\n    all: {\n${keys.join('')}    };\n}\n`,
);
