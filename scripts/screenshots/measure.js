// Reads a folder of labelled pictures, and says how well that went. See docs/screenshots.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, sum } from '../../src/engine/screenshots/numbers.ts';
import { read } from '../../src/engine/screenshots/read.ts';
import { ScreenshotError } from '../../src/engine/screenshots/reading.ts';
import { WEIGHTS } from '../../src/engine/screenshots/weights.ts';
import { pixelsOf } from './pixels.js';
import { score } from './score.js';

const [folder, ...apps] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run screenshots:measure -- FOLDER [APP...]');
  process.exit(1);
}

const labels = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'));

function measure(pixels, label) {
  try {
    const reading = read(WEIGHTS, pixels);
    const { outcome, wrong, unmarked } = score(reading, label);
    return { outcome, wrong: wrong.length, unmarked: unmarked.length, marked: reading.doubtful.length };
  } catch (error) {
    if (error instanceof ScreenshotError) return { outcome: 'refused' };
    throw error;
  }
}

const results = {};
for (const label of labels.filter(({ app }) => !apps.length || apps.includes(app))) {
  const pixels = await pixelsOf(readFileSync(join(folder, label.file)));
  const began = process.cpuUsage();
  results[label.file] = { ...measure(pixels, label), ms: Math.round(process.cpuUsage(began).user / 1000) };
}
console.table(results);

const all = Object.values(results);
const accepted = all.filter(({ outcome }) => outcome !== 'refused');
const count = (outcome) => all.filter((result) => result.outcome === outcome).length;
const unmarked = sum(accepted.map((result) => result.unmarked));
console.log(
  `Of ${all.length} pictures, ${count('right')} are right, ${count('one swap')} one swap away and ${count('refused')} refused.`,
);
console.log(
  `Wrong and not marked: ${unmarked} cards, ${((100 * unmarked) / (52 * accepted.length)).toFixed(1)}% of those in the pictures read.`,
);
console.log(`Marked in the median picture: ${median(accepted.map((result) => result.marked))}.`);
