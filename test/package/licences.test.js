import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { dist, root } from '../../scripts/paths.js';

/** A piece of each package's code that no minifier changes. */
const MARKS = {
  'lit-html': 'litHtmlVersions',
  'lit-element': 'litElementVersions',
  '@lit/reactive-element': 'reactiveElementVersions',
  '@lit/context': 'context-request',
  comlink: 'Comlink.proxy',
  'workbox-core': 'workbox:core',
};

const licenceOf = (folder) => readFileSync(join(root, folder, 'LICENSE'), 'utf8').trimEnd();

/** Checks every script among `paths`, and returns the packages that it found in them. */
function checkScripts(paths, read) {
  const found = new Set();
  for (const path of paths.filter((each) => /\.(js|html)$/.test(each))) {
    const code = read(path);
    for (const name of Object.keys(MARKS).filter((each) => code.includes(MARKS[each]))) {
      const [, file] =
        /\/\*! freecell-game \S+ Licences: (\S+) \*\//.exec(code) ?? assert.fail(`${path} has no banner.`);
      const text = read(join(dirname(path), file));
      assert.match(text, new RegExp(`^${name} \\d`, 'm'), `${path} holds ${name}`);
      assert.ok(text.includes(licenceOf(`node_modules/${name}`)) && text.includes(licenceOf('.')), path);
      found.add(name);
    }
  }
  return [...found];
}

const inDist = (path) => readFileSync(join(dist, path), 'utf8');

test('each built file that holds another package’s code names a file with that licence', () => {
  const found = checkScripts(readdirSync(dist, { recursive: true }), inDist);
  assert.deepEqual(
    ['lit-html', 'comlink'].filter((name) => !found.includes(name)),
    [],
  );
});

test('a build lists only what is inside it', () => {
  const packagesIn = (path) => inDist(`${path}.LICENSE.txt`).match(/^\S+(?= [\d.]+ \()/gm);
  assert.deepEqual(packagesIn('index.js'), ['freecell-game', 'comlink']);
  assert.equal(existsSync(join(dist, 'engine.js.LICENSE.txt')), false);
});

test('the WordPress plugin carries the licences of its scripts', () => {
  const files = unzipSync(readFileSync(join(dist, 'freecell-game-wordpress.zip')));
  const found = checkScripts(Object.keys(files), (path) =>
    Buffer.from(files[path.replaceAll('\\', '/')]).toString(),
  );
  assert.deepEqual(
    ['lit-html', 'comlink'].filter((name) => !found.includes(name)),
    [],
  );
});
