// Measures the built script in Chromium. docs/performance.md has the figures and what they mean.
import { cpus } from 'node:os';
import { launchChromium } from '../browser/support/chromium.js';
import { dragging, idling, inputToPaint } from './browser-input.js';
import { firstBoard, review, thirtyYears } from './browser-tasks.js';

const browser = await launchChromium();
console.log(`${await browser.version()} on ${cpus().length} x ${cpus()[0].model}\n`);
try {
  for (const measure of [firstBoard, inputToPaint, dragging, idling, thirtyYears, review]) {
    for (const [label, figure] of await measure(browser)) console.log(`${label.padEnd(66)}${figure}`);
  }
} finally {
  await browser.close();
}
