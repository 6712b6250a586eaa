// Installs the dependencies, so that `npm start` and `npm test` work on a fresh clone. It can use nothing from
// node_modules.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.js';
import { run } from './run.js';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

const { packages } = readJson(join(root, 'package-lock.json'));
const isInstalled = (name) =>
  readJson(join(root, 'node_modules', name, 'package.json'))?.version ===
  packages[`node_modules/${name}`].version;

if (!Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(isInstalled)) {
  console.log('Installing the packages in package-lock.json');
  if (!run('npm install --no-save --include=dev --ignore-scripts', [], { shell: true })) process.exit(1);
}
