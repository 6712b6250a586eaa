// The acts that put a streak at risk: slips, midnights, reloads and a wrong clock. commands.js has the others.
import assert from 'node:assert/strict';
import { DAY, MINUTE } from '../../game/rig.js';

async function shiftClock(world, ms) {
  const { clock } = world.device;
  clock.setTo(new Date(clock.now() + ms).toISOString());
  world.step();
  await clock.pass(MINUTE);
  world.step();
}

/** Each act gets the world, one of its tabs, and a small number. Only the first tab plays dailies. */
export const streakActs = ({ daily, midnight }) => ({
  /** Presses New in mid-game, once or twice, and comes straight back. */
  async slip(world, tab, number) {
    if (tab.game.state.status !== 'playing') await tab.deal(number).then(() => tab.play(1));
    const { stats, state } = tab.game;
    for (let presses = 0; presses <= number % 2; presses++) await tab.change(() => tab.game.run('newGame'));
    await tab.change(() => tab.game.run('goBack'));
    // To choose a game makes it the latest, as a move does.
    world.set({ ...world.games.get(tab.game.snapshot.game.id), movedAt: ++world.moment });
    assert.deepEqual([tab.game.stats, tab.game.state.moves], [stats, state.moves]);
  },

  /** Goes to another deal in mid-game, and reloads before any move there. */
  async leaveAndReload(world, tab, number) {
    await tab.deal(number);
    await world.openTab(world.tabs.indexOf(tab));
  },

  /** Midnight comes in the middle of a daily. The player takes the new one, and may then finish the old. */
  async takeNewDaily(world, _, number) {
    const [tab] = world.tabs;
    await daily(world, tab, 0);
    await tab.change(() => midnight(world));
    await tab.change(() => tab.game.run('daily'));
    await tab.play(number % 4 ? Infinity : 1);
    if (number % 2 || !tab.game.snapshot.yesterday) return;
    await tab.change(() => tab.game.run('finishYesterday'));
    await tab.play();
  },

  /** Opens the daily with the clock five days ahead, puts the clock right, and wins. */
  async wrongClock(world) {
    const [tab] = world.tabs;
    await tab.change(() => tab.game.request({ dealNumber: tab.deals[0] }));
    await shiftClock(world, 5 * DAY);
    await tab.change(() => tab.game.request({ daily: true }));
    await tab.change(() => shiftClock(world, -5 * DAY));
    assert.equal(tab.game.state.date, new Date(world.device.clock.now()).toISOString().slice(0, 10));
    await tab.play();
  },
});
