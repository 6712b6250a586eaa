import { expect } from '@open-wc/testing';
import { chooseFromMenu, click, pressOn, switchSetting } from './support/input.js';
import { comeBack, freshStorageKey, mountGame, play } from './support/mount.js';
import { freezeTime, stub, until } from './support/page.js';
import { card, controls, nameOf, scoreboard } from './support/screen.js';

const SETTINGS = ['One-tap moves', 'Four-colour deck', 'Hide the clock', 'No letter shortcuts', 'Sound'];

const switches = (game) => controls(game).filter(({ role }) => role === 'switch');
const switchedOn = (game) =>
  switches(game)
    .filter(({ checked }) => checked)
    .map(nameOf);
const suitColours = (game) => [...'CDHS'].map((suit) => getComputedStyle(card(game, `K${suit}`)).color);

function isWarm(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  return red > 128 && red > green && red > blue;
}

describe('settings', () => {
  it('are five switches, all off', async () => {
    const game = await mountGame();
    await chooseFromMenu(game, 'Settings');
    expect(switches(game).map(nameOf)).to.eql(SETTINGS);
    expect(switchedOn(game)).to.eql([]);
  });

  it('are kept on the device, shared under one storage key and apart under another', async () => {
    const attributes = { 'deal-number': 1, 'storage-key': freshStorageKey() };
    let game = await mountGame(attributes);
    const twin = await mountGame({ ...attributes, hidden: '' });
    await chooseFromMenu(game, 'Settings');
    for (const name of [...SETTINGS, SETTINGS[0]]) await click(game, name);
    await until(() => !scoreboard(twin).Time);

    game = await comeBack(game);
    await chooseFromMenu(game, 'Settings');
    expect(switchedOn(game)).to.eql(SETTINGS.slice(1));

    game.storageKey = freshStorageKey();
    await until(() => !switchedOn(game).length);
  });

  it('the four-colour deck still has two warm suits and two dark ones', async () => {
    const game = await mountGame();
    expect(new Set(suitColours(game)).size).to.equal(2);
    await switchSetting(game, 'Four-colour deck');
    expect(new Set(suitColours(game)).size).to.equal(4);
    expect(suitColours(game).map(isWarm)).to.eql([false, true, true, false]);
  });

  it('a hidden clock still counts', async () => {
    const passTime = freezeTime();
    const game = await mountGame();
    await switchSetting(game, 'Hide the clock');
    await play(game, '1a');
    passTime(12_000);
    expect(scoreboard(game)).to.eql({ Moves: '1' });
    await switchSetting(game, 'Hide the clock');
    expect(scoreboard(game)).to.eql({ Moves: '1', Time: '0:12' });
  });

  it('with no letter shortcuts, Enter, the arrows and Ctrl+Z still work', async () => {
    const game = await mountGame();
    await switchSetting(game, 'No letter shortcuts');
    await pressOn(game, 'cascade-1', 'Enter', 'ArrowUp', 'Enter', 'ArrowDown', ...'cfuhpn');
    expect(game.state).to.deep.include({ dealNumber: 1, status: 'playing', moves: ['1a'] });
    await pressOn(game, 'cascade-1', 'Control+z');
    expect(game.state.moves).to.eql([]);
  });

  it('a move is silent until sound is on', async () => {
    let tones = 0;
    const { start } = OscillatorNode.prototype;
    stub(OscillatorNode.prototype, 'start', function (at) {
      tones++;
      start.call(this, at);
    });
    const game = await mountGame();
    await play(game, '1a');
    await switchSetting(game, 'Sound');
    expect(tones).to.equal(0);
    await play(game, '2b');
    expect(tones).to.be.above(0);
  });
});
