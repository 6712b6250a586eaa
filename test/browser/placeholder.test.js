import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { slowOnly } from '../support/suite.js';

const chromium = useChromium();

const FOOTER = '<nav slot="footer"><p>More games</p></nav>';
const LINKS = '<a slot="footer" href="/">Today</a><a slot="footer" href="/">Archive</a>';
const LOGO = '<svg slot="header" width="120" height="40"></svg>';
const TITLE = '<h2 slot="header">Daily FreeCell</h2>';
const RESULT = '<form slot="result"><button>Sign up</button></form>';

/** Each is the style of the parent, the attributes and the children. */
const CASES = {
  plain: ['', '', ''],
  'a footer, a result and a stray child': ['', '', `${RESULT}${FOOTER}<p>No slot</p>`],
  'two links in the footer': ['', '', LINKS],
  'a logo': ['', '', LOGO],
  'a logo and two links': ['', '', LOGO + LINKS],
  'a title and two links': ['', '', TITLE + LINKS],
  'a title and a footer': ['', '', TITLE + FOOTER],
  'a logo, a title and a set height': ['', 'style="height: 500px"', LOGO + TITLE + FOOTER],
  'a narrow column': ['width: 61%', '', ''],
  'padding and a border': ['', 'style="padding: 20px; border: 3px solid"', FOOTER],
  'a set height': ['', 'style="height: 360px"', FOOTER],
  'a greatest height': ['', 'style="max-height: 400px"', ''],
  'a parent that shrinks to fit': ['float: left', '', FOOTER],
  'a flex row': ['display: flex', '', ''],
  'a flex column of a set height': ['display: flex; flex-direction: column; height: 500px', '', ''],
  hidden: ['', 'hidden', FOOTER],
};
const SCREENS = [
  [320, 568],
  [390, 844],
  [740, 300],
  [900, 1100],
  [1400, 1100],
];

const measure = () =>
  [...document.querySelectorAll('section')].map((section) => {
    const { width, height } = section.querySelector('div > *').getBoundingClientRect();
    return { name: section.title, width, height, whole: section.getBoundingClientRect().height };
  });

for (const tag of ['freecell-game', 'freecell-solver']) {
  (tag === 'freecell-game' ? test : slowOnly(test))(
    `<${tag}> takes the room that was held for it, and its children wait unseen`,
    async () => {
      const site = await chromium.newSite();
      const body = Object.entries(CASES).map(
        ([name, [parent, attributes, children]]) =>
          `<section title="${name}" style="display: flow-root"><div style="${parent}">
          <${tag} storage-key="none" ${attributes}>${children}</${tag}>
        </div></section>`,
      );
      const head = `<link rel="stylesheet" href="${site.cdn.origin}/freecell-game.css">`;
      const { page } = await chromium.openTab(site.addPage({ head, body: body.join('') }));
      const measureAll = async () => {
        const boxes = [];
        for (const [width, height] of SCREENS) {
          await page.setViewport({ width, height });
          boxes.push(...(await page.evaluate(measure)).map((box) => ({ ...box, screen: width })));
        }
        return boxes;
      };
      const seen = () =>
        page.$$eval(`${tag} > *`, (children) =>
          children
            .filter((each) => each.checkVisibility({ visibilityProperty: true }))
            .map(({ slot }) => slot),
        );

      const held = await measureAll();
      assert.deepEqual(await seen(), []);
      await page.addScriptTag({ url: site.scriptUrl });
      const moved = (await measureAll()).flatMap((box, index) =>
        ['width', 'height', 'whole'].some((size) => Math.abs(box[size] - held[index][size]) > 2)
          ? { before: held[index], after: box }
          : [],
      );
      assert.deepEqual(moved, []);
      assert.ok((await seen()).includes('footer'));
    },
  );
}
