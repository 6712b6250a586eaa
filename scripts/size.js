// Reports the sizes beside their aims, and fails above a ceiling. With --report, it never fails.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dist } from './paths.js';

/** In gzipped bytes. A ceiling stops a size from growing unnoticed, whether or not it meets its aim. */
const BUDGETS = [
  { name: 'The one-file script', entry: 'freecell-game.js', aim: 126_000, ceiling: 170_000 },
  { name: "The module build's first board", entry: 'module/freecell-game.js', aim: 63_000, ceiling: 100_000 },
];

for (const { name, entry, aim, ceiling } of BUDGETS) {
  if (!existsSync(join(dist, entry))) continue;
  // At gzip's default level, as most servers would send it.
  const size = gzipSync(readFileSync(join(dist, entry))).length;
  const margin = size > aim ? `${size - aim} over` : `${aim - size} under`;
  console.log(`${name} is ${size} bytes gzipped, ${margin} the aim of ${aim}.`);
  if (size > ceiling && !process.argv.includes('--report')) {
    console.error(`It has grown past its ceiling of ${ceiling}.`);
    process.exitCode = 1;
  }
}
