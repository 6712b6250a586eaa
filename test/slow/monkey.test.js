import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatBoard, parseBoard, replay } from '../../src/engine.ts';
import { seededRandom } from '../../scripts/random-play.js';
import { useChromium } from '../browser/support/chromium.js';
import { createMonkey } from '../browser/support/monkey.js';
import { pilesOf, readScreen } from '../browser/support/screen.js';
import { eventually } from '../browser/support/until.js';

const chromium = useChromium({ motion: true });

/** MONKEY_SEED=7 tries another sequence, and MONKEY_BURSTS=40 a longer one. */
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const BURSTS = Number(process.env.MONKEY_BURSTS ?? 20);
const BURST_LENGTH = 50;

const DEVICES = {
  'a mouse': { width: 720, height: 560 },
  'a finger': { width: 390, height: 740, hasTouch: true, isMobile: true },
};

/** Leaves a pause or a study, each checked on the way, and then compares the table with `state`. */
async function checkScreen(player) {
  if (await player.text('.study-frame')) {
    const { piles } = await player.run(readScreen);
    assert.equal(new Set(Object.values(piles).flat()).size, 52, 'The study shows the whole deck');
    await player.run((game) => game.shadowRoot.querySelector('.study-frame .title button').click());
  }
  if ((await player.state()).status === 'paused') {
    assert.equal((await player.run(readScreen)).cardCount, 0, 'A pause hides the cards');
    await player.call('resume');
  }
  const state = await player.state();
  assert.notEqual(state.status, 'dealing');
  // No game comes along from a named storage key, and a refused attribute then leaves the table bare.
  if (state.status === 'invalid') return assert.equal((await player.run(readScreen)).cardCount, 0);
  assert.deepEqual(await player.run(readScreen), { piles: pilesOf(state.board), astray: [], cardCount: 52 });
  return state;
}

function checkMoves({ startBoard, moves, board, moveCount, status }) {
  const { position, ...result } = replay(parseBoard(startBoard), moves);
  assert.deepEqual({ board: formatBoard(position), ...result }, { board, moveCount, won: status === 'won' });
}

for (const [device, viewport] of Object.entries(DEVICES)) {
  test(`${BURSTS * BURST_LENGTH} random actions with ${device} keep the screen true to the state`, async (context) => {
    const seed = SEED * 2 + Number(!!viewport.hasTouch);
    const { player, errors } = await chromium.open({
      // A swipe must not go back in the browser's history.
      css: 'html { overscroll-behavior: none } body { margin: 0 }',
      async prepare(page) {
        await page.setViewport(viewport);
        await page.evaluateOnNewDocument(`Math.random = (${seededRandom})(${seed})`);
      },
    });
    await player.dealt();
    await player.run((game) => {
      window.counts = { move: 0, undo: 0, deal: 0, win: 0, 'invalid-input': 0 };
      for (const type in window.counts) game.addEventListener(type, () => window.counts[type]++);
    });
    const act = createMonkey(player, { seed, touch: viewport.hasTouch });

    for (let burst = 1; burst <= BURSTS; burst++) {
      const actions = [];
      try {
        while (actions.length < BURST_LENGTH) actions.push(await act());
        const state = await eventually(() => checkScreen(player));
        if (state) checkMoves(state);
        assert.deepEqual(errors, []);
      } catch (error) {
        context.diagnostic(`MONKEY_SEED=${SEED}, burst ${burst}:\n${actions.join('\n')}`);
        throw error;
      }
      await player.run((game) => game.shadowRoot.querySelector('dialog')?.close());
    }

    const counts = await player.run(() => window.counts);
    context.diagnostic(JSON.stringify(counts));
    assert.ok(counts.move > BURSTS && counts.undo && counts.deal, 'The monkey reached the game');
  });
}
