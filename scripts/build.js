import { appendFileSync, copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dist, root } from './paths.js';
import { node, toolPath } from './run.js';

const types = join(dist, 'types');
rmSync(types, { recursive: true, force: true });

const built =
  node(toolPath('rollup'), '--config', '--silent') &&
  node(toolPath('typescript', 'tsc'), '--declaration', '--emitDeclarationOnly', '--outDir', types);
if (!built) process.exit(1);

// tsc emits nothing for a declaration file.
copyFileSync(join(root, 'src/frameworks.d.ts'), join(types, 'frameworks.d.ts'));
appendFileSync(join(types, 'index.d.ts'), "import './frameworks.js';\n");
