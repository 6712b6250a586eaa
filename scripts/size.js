import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dist } from './paths.js';

const BUDGET = 85_000;

// At gzip's default level, as most servers would send it.
const size = gzipSync(readFileSync(join(dist, 'freecell-game.js'))).length;
const margin = size > BUDGET ? `${size - BUDGET} over` : `${BUDGET - size} under`;
console.log(`freecell-game.js is ${size} bytes gzipped, ${margin} the budget of ${BUDGET}.`);
if (size > BUDGET && !process.argv.includes('--report')) process.exit(1);
