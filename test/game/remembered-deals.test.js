import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, DAY, idle } from './rig.js';

/** Opens a game and closes it, untouched. Gives its cards, and whether the solver was asked before they were dealt. */
async function visit(device, inputs) {
  let searched = false;
  const solve = (position, effort, options) => {
    // The visitor leaves before par is found, which would save the game.
    if (options?.priority) return new Promise(() => {});
    searched = true;
    return device.solve(position, effort, options);
  };
  const game = await device.open(inputs, { solve });
  const { dealNumber, startBoard, cells, winIn } = game.state;
  const exported = await game.host.exportData();
  game.close();
  await idle();
  return { cards: { dealNumber, startBoard, cells, winIn }, searched, exported, saves: game.count('save') };
}

const PAGES = {
  'the daily': { daily: true },
  'a level’s daily': { daily: true, level: 'hard' },
  'a variant’s daily': { daily: true, variant: 'bakers', cells: 2 },
  'a scheduled daily': { daily: true, schedule: '2026-03-10:617 2026-03-11:1941' },
  'the day’s puzzle': { daily: true, puzzle: true },
};

test('a return visit to any of a site’s dailies gets the same cards without a search, until the next day', async () => {
  const device = createDevice();
  const first = {};
  for (const [name, inputs] of Object.entries(PAGES)) first[name] = await visit(device, inputs);
  for (const [name, inputs] of Object.entries(PAGES)) {
    const { cards, searched } = await visit(device, inputs);
    assert.deepEqual([first[name].searched, searched], [true, false], name);
    assert.deepEqual(cards, first[name].cards, name);
  }
  await device.clock.pass(DAY);
  for (const [name, inputs] of Object.entries(PAGES)) {
    const { cards, searched } = await visit(device, inputs);
    assert.ok(searched, name);
    assert.notDeepEqual(cards, first[name].cards, name);
  }
});

test('what is remembered is in no export, fires no `save`, and is not stored under `none`', async () => {
  const device = createDevice();
  await visit(device, { daily: true, storageKey: 'none' });
  assert.equal(device.databases.size, 0);
  const { exported } = await visit(device, { dealNumber: 1 });
  const daily = await visit(device, { daily: true });
  assert.deepEqual([daily.exported, daily.saves], [exported, 0]);
});

test('a damaged entry is searched for again', async () => {
  for (const inputs of [{ daily: true }, { daily: true, puzzle: true }]) {
    const device = createDevice();
    const { cards } = await visit(device, inputs);
    const [[key, text]] = Object.entries(await device.entries()).filter(([name]) =>
      name.endsWith('foundDeals'),
    );
    await device.write({ [key]: text.replace(/=(.)./, '=$1?') });
    const again = await visit(device, inputs);
    assert.deepEqual([again.searched, again.cards], [true, cards]);
  }
});
