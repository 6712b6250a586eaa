import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

export const isCI = process.env.CI === 'true';

export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(isFile);
}

/** For a test's `skip` option: false if the program is there, else what to install. */
export const unlessInstalled = (program, debianPackage) =>
  !findProgram(program) && `needs ${program} (Debian package ${debianPackage})`;

/** Installs Debian packages where that takes no password. Returns whether it did. */
export function installFromDebian(packages) {
  if (!findProgram('apt-get')) return false;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  if (asRoot.length && !findProgram('sudo')) return false;
  const [program, ...aptGet] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  console.log(`Installing ${packages.join(', ')} with apt-get`);
  return (
    run(program, [...aptGet, 'update']) &&
    run(program, [...aptGet, 'install', '--yes', '--no-install-recommends', ...packages])
  );
}
