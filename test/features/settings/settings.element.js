import { expect } from '@open-wc/testing';
import { chooseFromMenu, click, pressOn, switchSetting, touch } from '../../support/element/input.js';
import { comeBack, freshStorageKey, mountGame, play } from '../../support/element/mount.js';
import { freezeTime, rendered, stub, until } from '../../support/element/page.js';
import {
  boxOf,
  card,
  control,
  controls,
  hasControl,
  nameOf,
  part,
  pile,
  scoreboard,
  screenText,
  focused,
} from '../../support/element/screen.js';

const SETTINGS = [
  'One-tap moves',
  'Mark the next cards to go home',
  'Warn me when the game is lost',
  'Left-handed layout',
  'Four-colour deck',
  'Hide the clock',
  'Sound',
  'No letter shortcuts',
];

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
  it('are eight switches, all off', async () => {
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
    await until(() => tones > 0);
  });

  it('with sound on, the start of a drag starts the audio, and a pause for thought does not stop it', async () => {
    const game = await mountGame({ 'deal-number': 1, defaults: 'sound' });
    let wakings = 0;
    stub(AudioContext.prototype, 'state', 'suspended');
    stub(AudioContext.prototype, 'resume', async () => void wakings++);
    const delays = [];
    const { setTimeout } = window;
    stub(window, 'setTimeout', (task, ms) => {
      if (String(task).includes('suspend')) delays.push(ms);
      return setTimeout(task, ms);
    });
    const letGo = await touch.carry(game, '6S', 'cell-1');
    expect(wakings).to.be.above(0);
    await letGo();
    expect(Math.min(...delays)).to.be.within(60_000, 600_000);
  });

  it('sounds that the browser refused, or kept waiting, are never played later', async () => {
    const game = await mountGame();
    await switchSetting(game, 'Sound');
    let tones = 0;
    stub(OscillatorNode.prototype, 'start', () => tones++);
    stub(OscillatorNode.prototype, 'stop', () => {});
    const answers = [];
    stub(AudioContext.prototype, 'resume', () => new Promise((...answer) => answers.push(answer)));
    stub(AudioContext.prototype, 'state', 'running');
    await play(game, '1a 2b 3c');
    answers.shift()[1](new DOMException('', 'NotAllowedError'));
    for (const [allow] of answers) allow();
    await rendered();
    expect(tones).to.equal(1);
  });

  it('the left-handed layout puts home, and the buttons of play, on the left', async () => {
    const game = await mountGame();
    const isLeftOf = (one, other) => boxOf(one).x < boxOf(other).x;
    const sides = () => [
      isLeftOf(pile(game, 'foundation-clubs'), pile(game, 'cell-1')),
      isLeftOf(control(game, 'Undo'), control(game, 'More')),
    ];
    expect(sides()).to.eql([false, false]);
    await switchSetting(game, 'Left-handed layout');
    expect([...sides(), focused(game)]).to.eql([true, true, 'More']);
  });

  it('the player chooses the theme only where the host has not', async () => {
    const game = await mountGame();
    await chooseFromMenu(game, 'Settings');
    await click(game, 'Classic');
    expect([part(game, 'table').dataset.theme, game.theme]).to.eql(['classic', 'auto']);
    game.theme = 'dark';
    await rendered();
    expect([part(game, 'table').dataset.theme, hasControl(game, 'Classic')]).to.eql(['dark', false]);
  });

  it('the line on how to move is gone for good once dismissed', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey(), without: 'learn' });
    expect(screenText(game)).to.contain('Drag a card');
    await click(game, 'Got it');
    expect(screenText(await comeBack(game))).not.to.contain('Drag a card');
  });
});
