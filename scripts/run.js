import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.js';

/** Runs a program in the project's folder, showing its output. Returns whether it succeeded. */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs Node beside other work, showing its output. Resolves with whether it succeeded. */
export async function nodeInBackground(...args) {
  const [status] = await once(spawn(process.execPath, args, { cwd: root, stdio: 'inherit' }), 'close');
  return status === 0;
}

/** The script behind a package's command. Running it with Node needs no shell, on Windows either. */
export function toolPath(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, bin[command] ?? bin);
}
