// Changes of storage key in any order, with writes in flight, beside a model: for each key, a plain list of games.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createDevice, idle, MINUTE } from '../../game/rig.js';
import { solvedPuzzle, textOf, times, win, withMemory } from '../samples.js';
import { DEALS } from './world.js';

const KEPT_KEYS = ['', 'ann', 'bob'];
const SPELLINGS = [...KEPT_KEYS, '', 'none', 'none', ' None'];

class Tab {
  /** The model of `none`, which is each element's own. */
  unkept = new Map();
  /** The id of a game that has come along from the unnamed key, and has yet to reach a named one. */
  moving;

  constructor(world, game, key, deals) {
    Object.assign(this, { world, game, key, deals });
  }

  /** The model of the key in use: by id, each begun game's status and number of moves. */
  get games() {
    return this.world.games[this.key] ?? this.unkept;
  }

  get onTable() {
    const { status, moveCount } = this.game.state;
    return moveCount > 0 && { id: this.game.snapshot.game.id, summary: `${status === 'won'} ${moveCount}` };
  }

  /** Plays on towards a win, if there are cards to play. */
  play(count) {
    if (!['ready', 'playing', 'paused'].includes(this.game.state.status)) return;
    this.game.send('resume');
    this.game.begin(count);
    this.games.set(this.onTable.id, this.onTable.summary);
  }

  changeKey(spelling) {
    const to = KEPT_KEYS.includes(spelling) ? spelling : 'none';
    const { key: from, games: before, onTable } = this;
    const isUnfinished = onTable && onTable.summary.startsWith('false');
    this.game.requests.setStorageKey(spelling);
    if (to === from) return;
    this.key = to;
    if (from === 'none') for (const [id, summary] of before) this.games.set(id, summary);
    if (from === 'none') this.unkept = new Map();
    if (from === '' && isUnfinished) this.games.set((this.moving = onTable.id), onTable.summary);
    if (to !== 'none' && to !== '') this.world.games[''].delete(this.moving);
    if (to !== 'none') this.moving = undefined;
    const stays = from === 'none' || (from === '' && isUnfinished);
    assert.deepEqual(this.onTable, stays && onTable, `from "${from}" to "${to}"`);
    this.world.changes.add(`${from}>${to}`);
  }
}

class World {
  tabs = [];
  games = Object.fromEntries(KEPT_KEYS.map((key) => [key, new Map()]));
  imported = 0;
  /** While this is set, the device holds back every request. */
  held;

  constructor(changes) {
    this.changes = changes;
    this.device = createDevice();
    this.device.solve = withMemory(this.device.solve);
  }

  async openTab(index, key) {
    this.tabs[index]?.game.close();
    const openStore = (name) => {
      const store = this.device.openStore(name);
      const late =
        (method) =>
        async (...request) => {
          await this.held;
          return store[method](...request);
        };
      return { ...store, read: late('read'), update: late('update') };
    };
    const game = await this.device.open({ dealNumber: DEALS[index][0], storageKey: key }, { openStore });
    this.tabs[index] = new Tab(this, game, key, DEALS[index]);
  }

  async check() {
    const exported = async ({ host }) => {
      const { games, puzzles } = JSON.parse(await host.exportData());
      return [...games, ...puzzles].map(
        ({ id, status, moves }) => `${id},${status === 'won'} ${moves.length}`,
      );
    };
    const holds = async (game, model, label) =>
      assert.deepEqual((await exported(game)).sort(), [...model].map(String).sort(), label);
    for (const key of KEPT_KEYS) {
      const visitor = await this.device.open({ dealNumber: 1, storageKey: key });
      await holds(visitor, this.games[key], `stored under "${key}"`);
      visitor.close();
    }
    assert.deepEqual([...this.device.databases.keys()].sort(), KEPT_KEYS);
    for (const { game, games, key, onTable } of this.tabs) {
      await holds(game, games, `seen under "${key}"`);
      assert.equal(game.stats.played, [...games.keys()].filter((id) => !id.startsWith('puzzle-')).length);
      assert.notEqual(game.state.status, 'dealing');
      if (onTable) assert.equal(games.get(onTable.id), onTable.summary, `on the table under "${key}"`);
    }
  }
}

/** Each act gets the world, one of its tabs, and four small numbers. */
const ACTS = {
  play: (world, tab, [count]) => tab.play(1 + (count % 3)),
  win: (world, tab) => tab.play(Infinity),
  playAnother(world, tab, [number]) {
    tab.game.newGame(tab.deals[number % 3]);
    tab.play(1);
  },
  changeKey: (world, tab, [number]) => tab.changeKey(SPELLINGS[number]),
  /** Nothing reaches the device until the last change has been made. */
  async changeKeysInFlight(world, tab, numbers) {
    let release;
    world.held = new Promise((resolve) => (release = resolve));
    for (const number of numbers) {
      tab.play(1);
      tab.changeKey(SPELLINGS[number]);
      if (numbers[0] % 2) await idle();
    }
    world.held = release();
  },
  /** At times enough to leave older records, and at times with the key changing before the import has ended. */
  async import(world, tab, [number, next]) {
    const games = times(number ? 2 : 70, () => win(world.imported++, { dealNumber: 31 }));
    const puzzles = [solvedPuzzle(world.imported++)];
    const importing = tab.game.host.importData(textOf(games, { format: 3, puzzles }));
    for (const { id, moves } of [...games, ...puzzles]) tab.games.set(id, `true ${moves.length}`);
    if (number % 2 === 0) tab.changeKey(SPELLINGS[next]);
    await importing;
  },
  reload: (world, tab, [number]) =>
    world.openTab(world.tabs.indexOf(tab), [...KEPT_KEYS, 'none'][number % 4]),
};

const command = (name) =>
  fc.tuple(fc.nat(1), fc.array(fc.nat(6), { minLength: 4, maxLength: 4 })).map(([tab, numbers]) => ({
    check: () => true,
    toString: () => `${name}(tab ${tab}, ${numbers})`,
    async run(world) {
      await ACTS[name](world, world.tabs[tab], numbers);
      await idle();
      await world.device.clock.pass(MINUTE);
      await world.check();
    },
  }));

/** Runs seeded sequences of commands. Resolves with the changes of key that were made, such as `ann>none`. */
export async function runKeysModel({ maxCommands, ...runs }) {
  const changes = new Set();
  const names = [...Object.keys(ACTS), 'changeKey', 'changeKey', 'playAnother'];
  const setUp = async () => {
    const world = new World(changes);
    await world.openTab(0, 'none');
    await world.openTab(1, '');
    return { model: world, real: {} };
  };
  await fc.assert(
    fc.asyncProperty(fc.commands(names.map(command), { maxCommands, size: 'max' }), (sequence) =>
      fc.asyncModelRun(setUp, sequence),
    ),
    { ...runs, unbiased: true, includeErrorInReport: true, endOnFailure: !process.env.MODEL_SHRINK },
  );
  return changes;
}
