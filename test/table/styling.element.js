import { expect } from '@open-wc/testing';
import { mouse } from '../support/element/input.js';
import { mountGame, mountSolver, play } from '../support/element/mount.js';
import { addToPage, emulateMedia, rendered } from '../support/element/page.js';
import { STATES } from '../support/element/states.js';
import { boxOf, card, findAll, part, pile, PILES, ringedCards } from '../support/element/screen.js';

const styleOf = getComputedStyle;
const MARK = 'rgb(1, 2, 3)';
const ELEMENTS = {
  'freecell-game': {
    mount: mountGame,
    parts: ['table', 'toolbar', 'button', 'stats', 'message', 'card', 'placeholder'],
  },
  'freecell-solver': {
    mount: mountSolver,
    parts: ['table', 'toolbar', 'button', 'message', 'card', 'placeholder'],
  },
};

async function lookOf(host, theme) {
  host.setAttribute('theme', theme);
  await rendered();
  const { background, color } = styleOf(part(host, 'table'));
  return `${color} on ${background}`;
}

for (const [tag, { mount, parts }] of Object.entries(ELEMENTS)) {
  describe(`styling <${tag}>`, () => {
    it('exposes its parts to the page’s style sheet', async () => {
      const host = await mount({ 'deal-number': 1 });
      addToPage(`<style>${parts.map((name) => `${tag}::part(${name})`)} { border-color: ${MARK} }</style>`);
      for (const name of parts) expect(styleOf(part(host, name)).borderTopColor, name).to.equal(MARK);
      expect(findAll(host, '[part~=card]').length).to.equal(52);
      expect(findAll(host, '[part~=placeholder]').length).to.equal(16);
      expect(findAll(host, 'button:not([data-pile], [part~=button])').length).to.equal(0);
    });

    it('marks every card and pile for the host’s own tests', async () => {
      const host = await mount({ 'deal-number': 1 });
      const deck = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
      expect(findAll(host, '[data-card]').map(({ dataset }) => dataset.card)).to.have.members(deck);
      expect(findAll(host, '[data-pile]').map(({ dataset }) => dataset.pile)).to.eql(PILES);
    });

    it('shows the footer slot below the table, where it can be clicked', async () => {
      const host = await mount({ 'deal-number': 1, style: 'height: 600px' });
      host.innerHTML = '<label slot="footer"><input type="checkbox" /> More puzzles</label>';
      const box = boxOf(host.firstChild);
      expect(box.top).to.be.at.least(boxOf(part(host, 'table')).bottom);
      expect(box.bottom).to.be.at.most(boxOf(host).bottom);
      await mouse.tap(host, { x: box.x + 40, y: box.y + 8 });
      expect(host.querySelector('input').checked).to.equal(true);
    });

    it('has five themes that differ, and auto follows the system', async () => {
      const host = await mount({ 'deal-number': 1 });
      const looks = {};
      for (const theme of ['light', 'dark', 'classic', 'contrast', 'paper'])
        looks[theme] = await lookOf(host, theme);
      expect(new Set(Object.values(looks)).size).to.equal(5);
      for (const scheme of ['dark', 'light']) {
        await emulateMedia({ 'prefers-color-scheme': scheme });
        for (const theme of ['auto', 'purple']) expect(await lookOf(host, theme)).to.equal(looks[scheme]);
        expect(host.theme).to.equal('auto');
        for (const theme in looks) expect(await lookOf(host, theme), theme).to.equal(looks[theme]);
      }
    });
  });
}

describe('custom properties on an ancestor', () => {
  const PROPERTIES = {
    'table-background': [MARK, (game) => styleOf(part(game, 'table')).backgroundColor],
    'text-color': [MARK, (game) => styleOf(part(game, 'toolbar')).color],
    'accent-color': [MARK, (game) => styleOf(card(game, '6S')).outlineColor],
    'card-background': [MARK, (game) => styleOf(card(game, 'KS')).backgroundColor],
    'card-red': [MARK, (game) => styleOf(card(game, 'KD')).color],
    'card-black': [MARK, (game) => styleOf(card(game, 'KC')).color],
    'card-radius': ['13px', (game) => styleOf(card(game, 'KC')).borderTopLeftRadius],
  };
  for (const [name, [value, read]] of Object.entries(PROPERTIES)) {
    it(`--freecell-${name} overrides every theme`, async () => {
      const game = await mountGame();
      pile(game, 'cascade-1').click();
      game.parentElement.style.setProperty(`--freecell-${name}`, value);
      for (const theme of ['auto', 'light', 'dark', 'classic', 'contrast']) {
        game.theme = theme;
        await rendered();
        expect(read(game), theme).to.equal(value);
      }
    });
  }

  it('--freecell-move-duration sets how long a card glides', async () => {
    const game = await mountGame({ 'deal-number': 1, style: '' }, addToPage(''));
    game.parentElement.style.setProperty('--freecell-move-duration', '90s');
    await play(game, '1a');
    expect(card(game, '6S').getAnimations()[0].effect.getTiming().duration).to.equal(90_000);
  });
});

describe('forced colours', () => {
  beforeEach(() => emulateMedia({ 'forced-colors': 'active' }));

  it('keep red cards apart from black, on opaque paper', async () => {
    const game = await mountGame();
    const [red, black] = ['KH', 'KS'].map((name) => styleOf(card(game, name)));
    expect(red.color).not.to.equal(black.color);
    expect(red.backgroundColor)
      .to.match(/^rgb\(/)
      .and.not.equal(red.color);
  });

  it('still show empty piles, the pick and disabled buttons', async () => {
    const game = await mountGame();
    await mouse.tap(game, '6S');
    expect(ringedCards(game)).to.eql(['6S']);
    const outline = styleOf(pile(game, 'cell-1').querySelector('[part~=placeholder]'));
    expect(outline.borderTopStyle).to.equal('solid');
    expect(outline.borderTopColor)
      .to.match(/^rgb\(/)
      .and.not.equal(styleOf(part(game, 'table')).backgroundColor);
    const [disabled, enabled] = ['true', 'false'].map(
      (state) => findAll(game, `[aria-disabled=${state}]`)[0],
    );
    expect(styleOf(disabled).color).not.to.equal(styleOf(enabled).color);
  });
});

describe('the panels’ colours', () => {
  const INK = 'rgb(250, 240, 230)';
  /** The light theme's own panel and text, which nothing on a panel may keep. */
  const THEMES_OWN = ['rgb(255, 250, 240)', 'rgb(33, 19, 8)'];

  for (const [name, show] of Object.entries(STATES)) {
    if (!/settings|new game|won|result|records|dead end|solved/i.test(name)) continue;
    it(`fill every panel whole: ${name}`, async () => {
      addToPage(
        `<style>body { --freecell-panel-background: ${MARK}; --freecell-panel-text-color: ${INK} }</style>`,
      );
      const host = await show();
      await lookOf(host, 'light');
      const panels = findAll(host, '.panel');
      expect(panels.length).to.be.above(0);
      for (const panel of panels) {
        expect([styleOf(panel).backgroundColor, styleOf(panel).color]).to.eql([MARK, INK]);
        for (const inner of panel.querySelectorAll('*')) {
          expect([styleOf(inner).backgroundColor, styleOf(inner).color]).not.to.include.oneOf(THEMES_OWN);
        }
      }
      expect(styleOf(part(host, 'table')).color).to.equal(THEMES_OWN[1]);
    });
  }
});
