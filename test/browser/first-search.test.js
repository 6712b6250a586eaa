import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { winningLine } from './support/lines.js';
import { eventually } from './support/until.js';

const chromium = useChromium();

/** Notes how many workers there are in the frame that follows the next release of the mouse. */
function countWorkersAtFrame() {
  const count = () => requestAnimationFrame(() => (window.workersAtFrame = window.workers.length));
  addEventListener('pointerup', count, { capture: true, once: true });
}

const line = winningLine(1);
const FIRST_SEARCHES = {
  'a hint': { moves: [], act: (player) => player.takeHint() },
  'the score of a win': { moves: line.slice(0, -1), act: (player) => player.drag(line.at(-1)) },
};

for (const [name, { moves, act }] of Object.entries(FIRST_SEARCHES)) {
  test(`the worker for ${name} starts after the frame that answers the player`, async () => {
    const { page, player } = await chromium.open();
    await player.dealt();
    await player.play(moves);
    await page.evaluate(countWorkersAtFrame);
    await act(player);
    await eventually(async () => assert.equal(await page.evaluate(() => window.workers.length), 1));
    assert.equal(await page.evaluate(() => window.workersAtFrame), 0);
  });
}
