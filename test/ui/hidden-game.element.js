import { expect } from '@open-wc/testing';
import { activate, centreOf, mouse } from '../support/element/input.js';
import { mountGame } from '../support/element/mount.js';
import { addToPage, rendered, until } from '../support/element/page.js';
import { dialogTitle } from '../support/element/screen.js';

const isModal = (game) => !!game.shadowRoot.querySelector(':modal');

/** A game inside a box of the page's, under a button of the page's. */
async function onPage() {
  const page = addToPage(
    '<button>On the page</button><details open><summary></summary><div></div></details>',
  );
  const game = await mountGame();
  const box = page.querySelector('div');
  box.append(game);
  await rendered(game);
  return { game, box, button: page.querySelector('button') };
}

async function expectClickToReach(button) {
  let clicks = 0;
  button.onclick = () => clicks++;
  await mouse.tap(null, centreOf(button));
  expect(clicks).to.equal(1);
}

/** Each hides the game, and gives the function that shows it again. */
const WAYS = {
  'its own `hidden`': ({ game }) => ((game.hidden = true), () => (game.hidden = false)),
  'an ancestor’s `display`': ({ box }) => ((box.style.display = 'none'), () => (box.style = '')),
  '`content-visibility`': ({ box }) => ((box.style.contentVisibility = 'hidden'), () => (box.style = '')),
  'a closed `details`': ({ box }) => ((box.parentNode.open = false), () => (box.parentNode.open = true)),
  removal: ({ game, box }) => (game.remove(), () => box.append(game)),
};

describe('a game that is hidden', () => {
  for (const [way, hide] of Object.entries(WAYS)) {
    it(`by ${way} with a dialog open leaves the page working, and works when it is back`, async () => {
      const parts = await onPage();
      const { game, button } = parts;
      await activate(game, 'More');
      await until(() => isModal(game));
      const show = hide(parts);
      await until(() => !isModal(game));
      await expectClickToReach(button);

      show();
      await until(() => !game.shadowRoot.querySelector('dialog'));
      await activate(game, 'More');
      await until(() => isModal(game));
    });
  }

  it('keeps a panel that the host opens until it is shown', async () => {
    const { game, button } = await onPage();
    game.hidden = true;
    game.openPanel('help');
    await until(() => game.shadowRoot.querySelector('dialog'));
    await expectClickToReach(button);
    game.hidden = false;
    await until(() => isModal(game));
    expect(dialogTitle(game)).to.equal('How to play');
  });
});
