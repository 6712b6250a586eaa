// What a player does, each act to the real game and to the model alike.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DAY, idle, MINUTE } from '../../game/rig.js';
import { streakActs } from './streak-acts.js';
import { DEALS, World } from './world.js';

const afterReset = (games) =>
  new Map([...games].filter(([, { win }]) => !win).map(([id, game]) => [id, { ...game, wasReset: true }]));

/** One game in `every` is won, and the others are left or restarted after a move. */
async function playMany(tab, count, every) {
  for (let index = 0; index < count; index++) {
    await tab.deal(index >> 1);
    await tab.play(index % every ? 1 : Infinity);
  }
}

/** Another device, which has all of this one's games, may reset its records, and plays on. */
async function fileFromElsewhere(world, count, resets) {
  const other = new World(new Date(world.device.clock.now()).toISOString());
  const tab = await other.openTab(0, {}, DEALS[2]);
  await tab.game.host.importData(await world.tabs[0].game.host.exportData());
  if (resets) await tab.library.resetRecords();
  other.games = resets ? afterReset(world.games) : new Map(world.games);
  // The import may have put a game of an earlier such device on its table, which is not to be left.
  await tab.game.newGame(tab.game.state.dealNumber);
  other.moment = world.moment;
  await playMany(tab, count, 3);
  tab.game.close();
  world.moment = other.moment;
  await world.device.clock.pass(other.device.clock.now() - world.device.clock.now());
  return {
    text: await tab.game.host.exportData(),
    played: [...other.games].filter(([id]) => !world.games.has(id)),
    // Its first move settled the games that stood left here.
    settled: [...world.games].flatMap(([id, { isLeft }]) => {
      const { leftAt, sparedAt } = other.games.get(id) ?? {};
      return isLeft ? [[id, { isLeft: false, leftAt, sparedAt }]] : [];
    }),
  };
}

/** Each act gets the world, one of its tabs, and a small number. */
const ACTS = {
  play: (world, tab, number) => tab.play(1 + number),
  win: (world, tab) => tab.play(),
  async winWithHint(world, tab) {
    await tab.game.run('hint');
    await tab.play();
  },
  async restart(world, tab) {
    await tab.game.run('restart');
    await tab.play(1);
  },
  newGame: (world, tab, number) => tab.deal(number),
  async restartAndLeave(world, tab) {
    const other = tab.deals.find((number) => number !== tab.game.state.dealNumber);
    await tab.change(async () => (await tab.game.run('restart'), tab.game.newGame(other)));
  },
  playMany: (world, tab, number) => playMany(tab, 65 + number, 9 + number),
  async daily({ tabs: [tab] }, _, number) {
    await tab.change(() => tab.game.request({ dealNumber: tab.deals[0] }));
    await tab.change(() => tab.game.request({ daily: true }));
    await tab.play(number % 3 ? Infinity : 2);
  },
  async nextDaily(world, tab, number) {
    await ACTS.midnight(world);
    await ACTS.daily(world, tab, number);
  },
  async finishYesterday(world) {
    const dailies = [...world.games.values()].filter(({ day }) => day === world.today - 1);
    if (!dailies.length || dailies.some(({ win }) => win)) return;
    const [tab] = world.tabs;
    const date = new Date(world.device.clock.now() - DAY).toISOString().slice(0, 10);
    await tab.change(() => tab.game.request({ date }));
    await tab.play();
  },
  async midnight(world) {
    await world.device.clock.pass(DAY - (world.device.clock.now() % DAY) + MINUTE);
    world.step();
  },
  reload: (world, tab, number) => world.openTab(world.tabs.indexOf(tab), number % 4 ? {} : { cells: 5 }),
  async delete(world, tab, number) {
    const games = (await tab.library.list()).filter(({ day, won }) => won || day === null);
    if (!games.length) return;
    const game = games.at(number % 2 ? -1 - (number % games.length) : number % games.length);
    await tab.game.run({ type: 'deleteGame', saved: game });
    world.games.delete(game.id);
  },
  async reset(world, tab) {
    await tab.game.run('resetRecords');
    world.step(afterReset(world.games));
  },
  async backUp(world, tab) {
    world.backup = { text: await tab.game.host.exportData(), games: new Map(world.games) };
  },
  async importBackup(world, tab) {
    if (world.backup) assert.equal((await tab.game.host.importData(world.backup.text)).added, 0);
  },
  async restoreBackup(world, tab) {
    if (!world.backup) return;
    const missing = [...world.backup.games.keys()].filter((id) => !world.games.has(id));
    const { added, erased } = await tab.library.restore(world.backup.text, { erase: true });
    assert.deepEqual([added, erased], [missing.length, 0]);
    for (const [id, saved] of world.backup.games) {
      const here = world.games.get(id) ?? { ...saved, wasReset: true };
      world.games.set(id, { ...here, wasReset: here.wasReset && saved.wasReset });
    }
  },
  /** By the host's sync, or from a file, with a Yes or a No to erasing. */
  async takeFromElsewhere(world, tab, number) {
    const [resets, way] = [number >= 7, ['sync', 'yes', 'no'][number % 3]];
    const { text, played, settled } = await fileFromElsewhere(world, 1 + number, resets);
    const kept = resets && way !== 'no' ? afterReset(world.games) : world.games;
    const { added, erased } = await (way === 'sync'
      ? tab.game.host.importData(text)
      : tab.library.restore(text, { erase: way === 'yes' }));
    assert.deepEqual([added, erased], [played.length, world.games.size - kept.size]);
    const changed = settled.map(([id, change]) => [id, { ...kept.get(id), ...change }]);
    world.step(new Map([...kept, ...changed, ...played]));
  },
  async playWhileStorageFails(world, tab, number) {
    world.device.full = true;
    await playMany(tab, 2 + number, 3);
    world.device.full = false;
    await tab.library.load();
  },
};
Object.assign(ACTS, streakActs(ACTS));

const command = (name) =>
  fc.tuple(fc.nat(1), fc.nat(9)).map(([tab, number]) => ({
    check: () => true,
    toString: () => `${name}(tab ${tab}, ${number})`,
    async run(world, tally) {
      const summary = async () => (await world.device.entries())['2/summary']?.edition;
      const before = await summary();
      await ACTS[name](world, world.tabs[tab], number);
      await idle();
      world.step();
      await world.device.clock.pass(MINUTE);
      await world.check();
      for (const badge of world.badges) tally.badges.add(badge);
      tally.compactions += before !== (await summary());
    },
  }));

/** Runs seeded sequences of commands. Resolves with how many of them saw a compaction, and the badges earned. */
export async function runModel({ maxCommands, ...runs }) {
  const tally = { compactions: 0, badges: new Set() };
  const often = [
    'playMany',
    'playMany',
    'nextDaily',
    'nextDaily',
    'backUp',
    'restoreBackup',
    'takeNewDaily',
    'slip',
  ];
  const commands = fc.commands([...Object.keys(ACTS), ...often].map(command), { maxCommands, size: 'max' });
  const setUp = async () => {
    const world = new World('2026-03-10T00:01Z');
    for (const index of [0, 1]) await world.openTab(index);
    world.step();
    return { model: world, real: tally };
  };
  await fc.assert(
    fc.asyncProperty(commands, (sequence) => fc.asyncModelRun(setUp, sequence)),
    // Shrinking replays hundreds of games at each try, so it is left for MODEL_SHRINK=1.
    { ...runs, unbiased: true, includeErrorInReport: true, endOnFailure: !process.env.MODEL_SHRINK },
  );
  return tally;
}
