// Several tabs on two devices, doing at random all that once lost games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../scripts/random-play.js';
import { isFinished, isStarted, positionOf } from '../../src/engine/game.ts';
import { legalMoves } from '../../src/engine/rules/move.ts';
import { formatMove } from '../../src/engine/rules/text/notation.ts';
import { createDevice, DAY, idle, SECOND } from '../game/rig.js';
import { isQuick } from '../support/suite.js';

const KEYS = ['', 'other'];
const REQUESTS = [{ dealNumber: 1 }, { dealNumber: 1 }, { dealNumber: 2 }, { daily: true }, {}];
const STEPS = 150;

/** MONKEY_SEED=7 tries another sequence. */
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);

for (let seed = FIRST_SEED; seed < FIRST_SEED + (isQuick ? 1 : 4); seed++) {
  test(`through ${STEPS} random steps in three tabs, no game goes and no win counts twice (seed ${seed})`, async () => {
    const random = seededRandom(seed);
    const anyOf = (items) => items[Math.floor(random() * items.length)];
    const device = createDevice();
    const elsewhere = await createDevice().open({ dealNumber: 1 });
    const open = () => device.open({ ...anyOf(REQUESTS), storageKey: anyOf(KEYS) });
    const tabs = [await open(), await open(), await open()];
    const auditors = [await device.open({ storageKey: KEYS[0] }), await device.open({ storageKey: KEYS[1] })];
    /** Every line of moves that was made. The monkey never undoes, so each must begin a line that is kept. */
    const lines = new Set();
    const wins = new Set();

    function play(tab, moves) {
      tab.play(moves);
      const { game } = tab.snapshot;
      if (!isStarted(game)) return;
      lines.add(`${game.id} ${tab.state.moves.join(' ')} `);
      if (isFinished(game)) wins.add(game.id);
    }
    function move(tab) {
      const position = positionOf(tab.snapshot.game);
      const moves = legalMoves(position);
      if (moves.length) play(tab, [formatMove(position, anyOf(moves))]);
    }
    const acts = {
      move,
      moveAgain: move,
      win: (tab) => play(tab, tab.winningLine()),
      button: (tab) => tab.run(anyOf(['restart', 'newGame', 'daily', 'goBack'])),
      async reload(tab) {
        if (random() < 0.5) tab.close();
        await idle();
        tab.requests.setConnected(false);
        tabs[tabs.indexOf(tab)] = await open();
      },
      changeKey: (tab) => tab.requests.setStorageKey(anyOf(KEYS)),
      async storageError(tab) {
        device.full = true;
        move(tab);
        await idle();
        device.full = false;
        await tab.library.load();
      },
      async sync() {
        await elsewhere.host.importData(await auditors[0].host.exportData());
        move(elsewhere);
        await auditors[0].host.importData(await elsewhere.host.exportData());
      },
      wait: () => device.clock.pass(anyOf([SECOND, SECOND, DAY])),
    };

    for (let step = 1; step <= STEPS; step++) {
      const name = anyOf(Object.keys(acts));
      await acts[name](anyOf(tabs));
      await idle();
      const kept = await Promise.all(auditors.map((auditor) => auditor.saved()));
      const keptLines = kept.flat().map(({ id, moves }) => `${id} ${moves.join(' ')} `);
      for (const line of lines)
        assert.ok(
          keptLines.some((each) => each.startsWith(line)),
          `Step ${step}, ${name}, lost ${line}`,
        );
      for (const [index, { stats }] of auditors.entries()) {
        const count = (games) => new Set(games.map(({ id }) => id)).size;
        assert.deepEqual(
          [stats.played, stats.won],
          [count(kept[index]), count(kept[index].filter(({ status }) => status === 'won'))],
        );
      }
      assert.equal(auditors[0].stats.won + auditors[1].stats.won, wins.size, `Step ${step}, ${name}`);
    }
    assert.ok(wins.size > 2 && lines.size > 20);
  });
}
