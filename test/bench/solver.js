// Measures the built engine. `npm run bench -- million` runs one of the longer checks instead of the table.
import { cpus } from 'node:os';
import { deals, functions } from './feature-times.js';
import { findDeal } from './find-deal.js';
import { puzzleRepeats, puzzles } from './puzzles.js';
import { screenshots } from './screenshots.js';
import { million, proofs, scatter } from './solver-checks.js';
import { efforts } from './solver-efforts.js';
import { shortest } from './solver-shortest.js';
import { dailies, family } from './solver-family.js';

const BENCHES = {
  efforts,
  family,
  dailies,
  deals,
  functions,
  'find-deal': findDeal,
  million,
  proofs,
  puzzles,
  'puzzle-repeats': puzzleRepeats,
  scatter,
  screenshots,
  shortest,
};

const [name = 'efforts', ...rest] = process.argv.slice(2);
if (Object.hasOwn(BENCHES, name)) {
  console.log(`Node ${process.versions.node} on ${cpus()[0].model}\n`);
  BENCHES[name](...rest);
} else {
  console.error(`There is no benchmark "${name}". They are ${Object.keys(BENCHES).join(', ')}.`);
  process.exitCode = 1;
}
