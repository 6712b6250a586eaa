import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist, root } from '../../scripts/paths.js';

// A user's shell has none of the settings of the npm, the git hook or the test run that started us.
const OURS = /^(npm_(package|lifecycle|config_local_prefix)|GIT_|NODE_TEST|FREECELL_)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));
// The frameworks that the tests build with would otherwise report to their makers.
Object.assign(env, {
  NEXT_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  NG_CLI_ANALYTICS: 'false',
});

/** Resolves with a program's output, or rejects with it. */
export const run = (cwd, program, ...args) =>
  new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });

export const node = (cwd, ...args) => run(cwd, process.execPath, ...args);

/** Under `npm test`, npm's own script is known, which spares Windows a shell. */
export const npm = (cwd, ...args) =>
  process.env.npm_execpath ? node(cwd, process.env.npm_execpath, ...args) : run(cwd, 'npm', ...args);

/** A new folder outside the checkout, gone when the process ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'freecell-package-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The project as it stands, committed or not, with nothing installed or built. */
function freshCopy() {
  const folder = scratchFolder();
  const generated = ['.git', 'node_modules', 'dist', 'storybook-static'];
  cpSync(root, folder, { recursive: true, filter: (path) => !generated.includes(basename(path)) });
  return folder;
}

/** The path of a tarball from `npm pack`, of the build that is already there. */
export async function packedTarball() {
  const copy = freshCopy();
  const destination = scratchFolder();
  cpSync(dist, join(copy, 'dist'), { recursive: true });
  // Even with --ignore-scripts, npm 10 would build again.
  await npm(copy, 'pkg', 'delete', 'scripts.prepare');
  await npm(copy, 'pack', '--pack-destination', destination);
  return join(destination, readdirSync(destination)[0]);
}

/** The URL of a local git repository of the project. */
export async function gitUrl() {
  const copy = freshCopy();
  const git = (...args) =>
    run(copy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init', '--quiet');
  await git('add', '.');
  await git('commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Copy the project');
  return `git+${pathToFileURL(copy)}`;
}

/** A copy of one of the projects beside this file, with the package installed in it. */
export async function installInto(project, source) {
  const folder = scratchFolder();
  cpSync(new URL(project, import.meta.url), folder, { recursive: true });
  await npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return folder;
}
