import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDARD } from '../../../src/engine/rules/rules.ts';
import { addressOfWin } from '../../../src/features/result/address.ts';
import { createDevice, PAGE } from '../../game/rig.js';

const page = { URL: PAGE, querySelector: () => null };

/** What is shared for yesterday's daily, of the page's own kind or of the player's choice. */
async function yesterdaysAddress(attributes, choice) {
  const game = await createDevice('2026-03-10T12:00Z').open({ daily: true, ...attributes });
  const { today, config } = game.snapshot;
  await game.run({ type: 'deal', request: { choice: choice ?? config.choice, day: today - 1 } });
  assert.equal(game.state.date, '2026-03-09');
  return addressOfWin(game.snapshot, game.snapshot.game, page);
}

test('a past daily carries its date only if that gives a friend the same cards', async () => {
  for (const own of [{}, { puzzle: true }, { variant: 'bakers' }, { level: 'weekly' }])
    assert.equal(await yesterdaysAddress(own), `${PAGE}#freecell=2026-03-09`);
  for (const other of [
    { rules: STANDARD, level: 'easy' },
    { rules: { ...STANDARD, cells: 5 }, level: null },
  ])
    assert.equal(await yesterdaysAddress({}, other), PAGE);
});
