import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from '../browser/support/chromium.js';
import { eventually } from '../browser/support/until.js';

const chromium = useChromium({ motion: true });

const WARM_UP = 20;
const ROUNDS = 200;
/** Far less than one element, and room for the code that the engine compiles along the way. */
const BYTES_A_ROUND = 4000;

function trackTimers() {
  const pending = (window.pendingTimers = new Set());
  const { setTimeout, setInterval, clearTimeout } = window;
  window.setTimeout = (callback, ms) => {
    const id = setTimeout(() => pending.delete(id) && callback(), ms);
    pending.add(id);
    return id;
  };
  window.setInterval = (callback, ms) => {
    const id = setInterval(callback, ms);
    pending.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => {
    pending.delete(id);
    clearTimeout(id);
  };
}

/** Runs in the page. Each element is removed in the middle of something that holds a timer or a listener. */
async function addAndRemove(rounds) {
  const rendered = () => new Promise((resolve) => setTimeout(resolve));
  const press = async (element, label) => {
    await rendered();
    const buttons = [...element.shadowRoot.querySelectorAll('button')];
    buttons.find((button) => button.textContent.trim() === label).click();
    await rendered();
  };
  const lives = [
    ['game', { dealNumber: 1 }, () => {}],
    ['game', { dealNumber: 2 }, (game) => game.ready.then(() => game.move('1a') || game.undo())],
    ['game', { dealNumber: 2852003 }, (game) => game.ready.then(() => void game.hint())],
    ['game', { daily: true }, (game) => game.ready],
    ['game', { dealNumber: 3 }, (game) => game.ready.then(() => press(game, 'More'))],
    ['solver', { dealNumber: 2852003 }, rendered],
    [
      'solver',
      { dealNumber: 2 },
      async (solver) => {
        await new Promise((resolve) => solver.addEventListener('solve', resolve));
        await press(solver, 'Play');
      },
    ],
  ];

  window.removed ??= [];
  for (let round = 0; round < rounds; round++) {
    const [tag, properties, live] = lives[round % lives.length];
    const element = Object.assign(document.createElement(`freecell-${tag}`), properties);
    await live(document.body.appendChild(element));
    element.remove();
    window.removed.push(new WeakRef(element));
    await rendered();
  }
}

test(`adding and removing an element ${ROUNDS} times leaves nothing behind`, async () => {
  const { page } = await chromium.open({
    body: '',
    prepare: (page) => page.evaluateOnNewDocument(trackTimers),
  });
  const session = await page.createCDPSession();

  const countListeners = async (expression) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    return (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners
      .length;
  };
  const measure = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return {
      elements: await page.evaluate(() => window.removed?.filter((element) => element.deref()).length ?? 0),
      timers: await page.evaluate(() => window.pendingTimers.size),
      listeners: (await countListeners('window')) + (await countListeners('document')),
    };
  };
  const heapAfter = async (rounds) => {
    await page.evaluate(addAndRemove, rounds);
    await eventually(async () => assert.deepEqual(await measure(), untouched));
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };

  const untouched = await measure();
  const warm = await heapAfter(WARM_UP);
  const growth = (await heapAfter(ROUNDS)) - warm;
  assert.ok(growth < ROUNDS * BYTES_A_ROUND, `The heap grew by ${growth} bytes`);
});
