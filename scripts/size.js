// Reports the sizes beside their aims, and fails above a ceiling. With --report, it never fails.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';
import { dist } from './paths.js';

/** In gzipped bytes. A ceiling stops a size from growing unnoticed, whether or not it meets its aim. */
const BUDGETS = [
  { name: 'The one-file script', entry: 'freecell-game.js', aim: 160_000, ceiling: 170_000 },
  { name: "The module build's first board", entry: 'module/freecell-game.js', aim: 52_000, ceiling: 69_000 },
  {
    name: "The teaser's module, until its cards",
    entry: 'module/freecell-teaser.js',
    aim: 25_000,
    ceiling: 26_000,
  },
  { name: 'The screenshot reader', entry: 'freecell-screenshots.js', aim: 40_000, ceiling: 40_000 },
];

/** A file and its static imports. A browser test shows that the first board needs nothing else. */
function withImports(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { source } of parseAst(readFileSync(file, 'utf8')).body) {
      if (source) files.add(join(dirname(file), source.value));
    }
  }
  return [...files];
}

const onlyReports = process.argv.includes('--report');

for (const { name, entry, aim, ceiling } of BUDGETS) {
  // `npm run build:script` builds only the one-file script.
  if (onlyReports && !existsSync(join(dist, entry))) continue;
  // At gzip's default level, as most servers would send it.
  const sizes = withImports(join(dist, entry)).map((file) => gzipSync(readFileSync(file)).length);
  const size = sizes.reduce((total, each) => total + each);
  const margin = size > aim ? `${size - aim} over` : `${aim - size} under`;
  console.log(`${name} is ${size} bytes gzipped, ${margin} the aim of ${aim}.`);
  if (size > ceiling && !onlyReports) {
    console.error(`It has grown past its ceiling of ${ceiling}.`);
    process.exitCode = 1;
  }
}
