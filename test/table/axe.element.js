import { expect } from '@open-wc/testing';
import { lowContrast } from '../support/element/contrast.js';
import { closeDialog } from '../support/element/input.js';
import { mountGame } from '../support/element/mount.js';
import { emulateMedia, loadScript, PHONE, rendered, setViewport } from '../support/element/page.js';
import { STATES } from '../support/element/states.js';
import { sampleOf, slowOnly } from '../support/suite.js';

const slowIt = slowOnly(it);

const THEMES = ['light', 'dark', 'classic', 'contrast', 'paper'];
const WCAG_22_AA = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  rules: { 'label-content-name-mismatch': { enabled: true } },
};
/** A theme changes only colours, so the other rules need not run again. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Whatever axe finds wrong or cannot decide. Undecided contrast is measured instead. */
async function findings(host, rules) {
  const options = { ...rules, elementRef: true, selectors: false, resultTypes: ['violations', 'incomplete'] };
  const { violations, incomplete } = await window.axe.run(host, options);
  const contrast = incomplete.find(({ id }) => id === 'color-contrast');
  const describe = ({ id, nodes }) =>
    nodes.map(
      ({ html, any, all, none }) => `${id}: ${[...any, ...all, ...none][0]?.message} ${html.slice(0, 120)}`,
    );
  return [
    ...[...violations, ...incomplete.filter((rule) => rule !== contrast)].flatMap(describe),
    ...(await lowContrast(host, contrast?.nodes.map(({ element }) => element) ?? [])),
  ];
}

async function expectNoFindings(host) {
  const found = [];
  for (const theme of THEMES) {
    host.theme = theme;
    await rendered();
    const rules = theme === THEMES[0] ? WCAG_22_AA : COLOUR_RULES;
    found.push(...(await findings(host, rules)).map((finding) => `${theme}, ${finding}`));
  }
  expect(found).to.eql([]);
}

describe('axe', () => {
  before(() => loadScript('/node_modules/axe-core/axe.min.js'));

  for (const [name, show] of sampleOf(STATES)) {
    it(`finds nothing in ${name}, in any theme`, async () => {
      await setViewport(PHONE);
      await expectNoFindings(await show());
    });
  }

  slowIt('finds nothing on a desktop, with the four-colour deck, in any theme', async () => {
    const game = await STATES['the settings, with four colours on']();
    await closeDialog(game);
    await expectNoFindings(game);
  });

  slowIt('finds nothing on a phone on its side, where the ranks are smallest, in any theme', async () => {
    await setViewport({ width: 740, height: 360 });
    await expectNoFindings(await STATES['a game with a hint and a pick']());
  });

  it('finds nothing when the system’s dark scheme is followed', async () => {
    await emulateMedia({ 'prefers-color-scheme': 'dark' });
    expect(await findings(await mountGame(), WCAG_22_AA)).to.eql([]);
  });

  it('is backed by a measurement that catches dim text on a gradient', async () => {
    const style = '--freecell-move-duration: 0s; --freecell-text-color: #4a8';
    const game = await mountGame({ 'deal-number': 1, theme: 'classic', style });
    expect((await findings(game, COLOUR_RULES)).join('\n')).to.match(/^contrast \d.*“Hint”/m);
  });
});
