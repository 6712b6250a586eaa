// Measures the built script in Chromium. docs/performance.md has the figures and what they mean.
import { cpus } from 'node:os';
import { launchChromium } from '../browser/support/chromium.js';
import { dragging, idling, inputToPaint } from './browser-input.js';
import { moveCost } from './browser-input-cpu.js';
import { proofMemory } from './browser-memory.js';
import { panels } from './browser-panels.js';
import { review } from './browser-review.js';
import { cancelling, hints, solverPage } from './browser-solver.js';
import { firstBoard, slowNetwork } from './browser-first-board.js';
import { heap, longTasks, manyStored, restarts } from './browser-storage.js';
import { syncing } from './browser-sync.js';

const MEASURES = {
  slowNetwork,
  firstBoard,
  moveCost,
  inputToPaint,
  dragging,
  idling,
  manyStored,
  restarts,
  longTasks,
  heap,
  syncing,
  hints,
  solverPage,
  cancelling,
  proofMemory,
  review,
  panels,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". They are ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(1);
}

const browser = await launchChromium();
console.log(`${await browser.version()} on ${cpus().length} x ${cpus()[0].model}\n`);
try {
  for (const name of names) {
    for (const [label, figure] of await MEASURES[name](browser)) console.log(`${label.padEnd(84)} ${figure}`);
  }
} finally {
  await browser.close();
}
