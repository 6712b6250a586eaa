import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { dealKeyOf } from '../../src/engine/game.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { createDevice, idle } from '../game/rig.js';
import { begun, openLibrary } from './samples.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('a library grows by under 5 kB for each deal that is played, with the store counted in', async () => {
  const library = await openLibrary(createDevice(), [begun(0)]);
  const model = library.recent[0].restore();
  let dealNumber = 100;
  async function heapAfter(count) {
    for (const last = dealNumber + count; dealNumber < last; dealNumber++) {
      const dealtStamp = library.nextStamp();
      const game = { ...model, id: `of-${dealNumber}`, dealNumber, start: deal(dealNumber), dealtStamp };
      await library.save(game);
      await library.load(dealKeyOf(game));
      assert.equal(library.gamesOf(dealKeyOf(game)).length, 1);
    }
    await idle();
    collectGarbage();
    return process.memoryUsage().heapUsed;
  }
  const before = await heapAfter(122);
  const growth = ((await heapAfter(183)) - before) / 183;
  assert.ok(growth < 5000, `${growth} bytes a game`);
});
