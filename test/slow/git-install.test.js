import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gitUrl, installInto, packedTarball } from '../package/project.js';

/** A hash of each built file that a project gets by installing the package from this source. */
async function installedBuild(source) {
  const folder = join(await installInto('plain', source), 'node_modules/freecell-game/dist');
  const files = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  const hashOf = (path) =>
    createHash('sha1')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  return Object.fromEntries(files.map((path) => [path, hashOf(path)]));
}

test('installed from a git URL, it builds the same files as the tarball holds', async () => {
  const fromGit = await installedBuild(await gitUrl());
  assert.ok(fromGit['freecell-game.js']);
  assert.deepEqual(fromGit, await installedBuild(await packedTarball()));
});
