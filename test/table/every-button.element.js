// Every button of every state is in sight, at every size that the docs claim, in the longest languages.
import { expect } from '@open-wc/testing';
import { brokenWords, buttonsOutOfSight } from '../support/element/overflow.js';
import { loadScript, painted, setViewport } from '../support/element/page.js';
import { STATES } from '../support/element/states.js';
import { sampleOf } from '../support/suite.js';

const LANGUAGES = ['de', 'fr'];
/** The element gets all of each. The lowest is what a phone on its side leaves under a page's masthead. */
const WINDOWS = [
  [300, 480],
  [320, 526],
  [360, 740],
  [550, 450],
  [568, 278],
  [667, 258],
  [740, 360],
  [800, 600],
];

before(() => Promise.all(LANGUAGES.map((lang) => loadScript(`/dist/locales/${lang}.js`))));

for (const [name, show] of sampleOf(STATES)) {
  it(`every button is in sight, and its words are whole, in ${name}`, async () => {
    const host = await show();
    host.style.height = '100vh';
    const faults = [];
    for (const [width, height] of WINDOWS) {
      await setViewport({ width, height });
      for (const lang of LANGUAGES) {
        host.lang = lang;
        await painted(1);
        const found = [...buttonsOutOfSight(host), ...brokenWords(host)];
        faults.push(...found.map((fault) => `${width} x ${height}, ${lang}: ${fault}`));
      }
    }
    expect(faults).to.eql([]);
  });
}
