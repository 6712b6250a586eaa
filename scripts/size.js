import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dist } from './paths.js';

const CEILING = 85_000;
/** The script is over its ceiling (docs/performance.md). This stops it from growing further unnoticed. */
const FAILS_ABOVE = 104_000;

// At gzip's default level, as most servers would send it.
const size = gzipSync(readFileSync(join(dist, 'freecell-game.js'))).length;
const margin = size > CEILING ? `${size - CEILING} over` : `${CEILING - size} under`;
console.log(`freecell-game.js is ${size} bytes gzipped, ${margin} the ceiling of ${CEILING}.`);
if (size > FAILS_ABOVE && !process.argv.includes('--report')) {
  console.error(`It has grown past ${FAILS_ABOVE} bytes.`);
  process.exitCode = 1;
}
