import { expect } from '@open-wc/testing';
import { ALMOST_WON } from '../support/element/boards.js';
import { chooseFromMenu, click, closeDialog, switchSetting } from '../support/element/input.js';
import {
  comeBack,
  dealt,
  freshStorageKey,
  mountGame,
  place,
  play,
  recordEvents,
} from '../support/element/mount.js';
import { rendered, until } from '../support/element/page.js';
import { boxOf, dialog, findAll, hasControl, nameOf, part } from '../support/element/screen.js';

async function switchesOn(game) {
  await chooseFromMenu(game, 'Settings');
  const names = findAll(game, '[role=switch]:checked').map(nameOf);
  await closeDialog(game);
  return names;
}

async function sharedAddress(game) {
  const shares = recordEvents(game, 'share');
  game.addEventListener('share', (event) => event.preventDefault());
  await play(game, '1a');
  await until(() => hasControl(game, 'Share'));
  await click(game, 'Share');
  return shares[0].text.split('\n').at(-1);
}

describe('`defaults`', () => {
  for (const [word, label] of Object.entries({
    'one-tap': 'One-tap moves',
    'mark-next': 'Mark the next cards to go home',
    'left-handed': 'Left-handed layout',
    'four-colour': 'Four-colour deck',
    sound: 'Sound',
    'hide-clock': 'Hide the clock',
    warn: 'Warn me when the game is lost',
  })) {
    it(`turns on “${label}” for ${word}`, async () => {
      expect(await switchesOn(await mountGame({ 'deal-number': 1, defaults: word }))).to.eql([label]);
    });
  }

  it('gives way to the player for good, and is not saved as the player’s choice', async () => {
    const defaults = 'sound four-colour';
    const first = await mountGame({ 'deal-number': 1, defaults, 'storage-key': freshStorageKey() });
    await switchSetting(first, 'Sound');
    const game = await comeBack(first);
    expect(await switchesOn(game)).to.eql(['Four-colour deck']);
    game.defaults = null;
    await rendered();
    expect(await switchesOn(game)).to.eql([]);
  });

  it('names an unknown word, and the rest apply', async () => {
    const game = place('freecell-game', { 'deal-number': 1, defaults: 'Sound, constructor' });
    const refusals = recordEvents(game, 'invalid-input');
    await dealt(game);
    expect(refusals.map(({ attribute }) => attribute)).to.eql(['defaults']);
    expect(refusals[0].message).to.contain('constructor');
    expect([game.state.status, await switchesOn(game)]).to.eql(['ready', ['Sound']]);
  });
});

describe('`share-url`', () => {
  it('takes the place of the page’s address', async () => {
    const address = 'https://paper.example/cards?from=share';
    expect(await sharedAddress(await mountGame({ board: ALMOST_WON, 'share-url': ` ${address} ` }))).to.equal(
      address,
    );
  });

  for (const value of ['/cards', 'cards.html']) {
    it(`resolves “${value}” from the page`, async () => {
      const game = await mountGame({ board: ALMOST_WON, 'share-url': value });
      expect(await sharedAddress(game)).to.equal(new URL(value, location.href).href);
    });
  }

  for (const value of ['javascript:void 0', 'paper.example', 'www.paper.example/cards', 'our page']) {
    it(`refuses “${value}”, and the reader gets a game that shares the page’s address`, async () => {
      const game = place('freecell-game', { board: ALMOST_WON, 'share-url': value });
      const refusals = recordEvents(game, 'invalid-input');
      await dealt(game);
      expect(refusals.map(({ attribute, value }) => [attribute, value])).to.eql([['share-url', value]]);
      expect(await sharedAddress(game)).to.equal(location.origin + location.pathname);
    });
  }
});

describe('a publisher’s face', () => {
  it('has a header above the table, within the height that is set', async () => {
    const game = await mountGame({ 'deal-number': 1, style: 'height: 500px' });
    game.innerHTML = '<svg slot="header" width="120" height="40"></svg>';
    const [header, table] = [game.firstChild, part(game, 'table')].map(boxOf);
    expect([header.top, header.bottom, table.bottom]).to.eql([
      boxOf(game).top,
      table.top,
      boxOf(game).bottom,
    ]);
  });

  it('has each panel’s box as the part `dialog`', async () => {
    const game = await mountGame();
    for (const panel of ['help', 'new', 'games', 'archive', 'records', 'settings']) {
      game.openPanel(panel);
      expect([...(await until(() => dialog(game))).part], panel).to.contain('dialog');
      await closeDialog(game);
    }
  });
});
