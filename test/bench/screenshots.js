import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from '../../scripts/paths.js';
import { median } from '../../src/engine/screenshots/numbers.ts';
import { drawTable, PHONE, randomTable } from '../engine/screenshots/draw-table.js';
import { cpuMs } from './measure.js';
import { measureBesidePeer } from './solver-efforts.js';

const { readScreenshot } = await import(pathToFileURL(join(dist, 'screenshots.js')));

/** Times the reader on a phone's screenshots. The first is what a player waits for, since each has a new worker. */
export function screenshots() {
  const pictures = [1, 2, 3, 4, 5].map((seed) => drawTable(randomTable(seed), PHONE).pixels());
  const { T, result: times } = measureBesidePeer(() =>
    pictures.map((pixels) => {
      const began = cpuMs();
      readScreenshot(pixels);
      return cpuMs() - began;
    }),
  );
  const report = (ms) => `${Math.round(ms)} ms of CPU, ${Math.round(ms / T)} T`;
  console.log(`The first picture: ${report(times[0])}. The target is 2,000 T.`);
  console.log(`The median of the later ones: ${report(median(times.slice(1)))}`);
}
