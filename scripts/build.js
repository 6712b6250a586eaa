import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { dist } from './paths.js';
import { node, toolPath } from './run.js';

function declarations() {
  const folder = join(dist, 'types');
  rmSync(folder, { recursive: true, force: true });
  return node(toolPath('typescript', 'tsc'), '--declaration', '--emitDeclarationOnly', '--outDir', folder);
}

if (!(node(toolPath('rollup'), '--config', '--silent') && declarations())) process.exit(1);
