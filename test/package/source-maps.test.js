import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist } from '../../scripts/paths.js';

const read = (file) => readFileSync(join(dist, file), 'utf8');
const inFolder = (folder) => readdirSync(join(dist, folder)).map((name) => `${folder}/${name}`);

/** The line of source to which a build's map leads from the first place that holds `text`. */
function sourceLineOf(text, files) {
  const file = files.find((name) => name.endsWith('.js') && read(name).includes(text));
  const code = read(file);
  assert.match(code, /\/\/# sourceMappingURL=[\w.-]+\.map\n$/);
  const before = code.slice(0, code.indexOf(text)).split('\n');
  const map = JSON.parse(read(`${file}.map`));
  const { originalSource, originalLine } = new SourceMap(map).findEntry(
    before.length - 1,
    before.at(-1).length,
  );
  return map.sourcesContent[map.sources.indexOf(originalSource)].split('\n')[originalLine];
}

const BUILDS = {
  'the one-file script': ['freecell-game.js'],
  'the module build': inFolder('module'),
  'freecell-game': ['index.js'],
  'freecell-game/lazy': ['lazy.js', ...inFolder('lazy')],
};

for (const [name, files] of Object.entries(BUILDS)) {
  test(`the map of ${name} leads to the line of TypeScript, in the first board and in a later part`, () => {
    for (const text of ['getAnimations', 'new AudioContext'])
      assert.ok(sourceLineOf(text, files).includes(text));
  });
}

test('the engine has a map too', () => {
  assert.match(
    sourceLineOf('Only an opening position has a level', ['engine.js']),
    /Only an opening position/,
  );
});
