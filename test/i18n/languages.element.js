import { expect } from '@open-wc/testing';
import { switchSetting } from '../support/element/input.js';
import { mountGame, mountSolver, play } from '../support/element/mount.js';
import { layoutFaults, rowsOf } from '../support/element/overflow.js';
import { addToPage, loadScript, painted, PHONE, rendered, setViewport } from '../support/element/page.js';
import {
  boxOf,
  control,
  controls,
  dialog,
  find,
  message,
  nameOf,
  part,
  pile,
  screenText,
  textOf,
} from '../support/element/screen.js';
import { choose, STATES } from '../support/element/states.js';
import { sampleOf } from '../support/suite.js';

const LANGUAGES = ['de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];

const load = (lang) => loadScript(`/dist/locales/${lang}.js`).then(rendered);
const shownLang = (host) => part(host, 'table').lang;
const firstTool = (game) => nameOf(controls(game, part(game, 'toolbar'))[0]);

async function setLang(element, lang) {
  element.lang = lang;
  await rendered();
}

// A language cannot be unloaded, so this comes first.
describe('a language that is not loaded', () => {
  it('falls back to English, and takes effect when it arrives, in what is already on show', async () => {
    const game = await mountGame({ 'deal-number': 1, lang: 'de' });
    const solver = await mountSolver({ lang: 'de' });
    await play(game, '1a');
    game.move('23');
    await rendered();
    const texts = () => [firstTool(game), message(game), textOf(pile(game, 'cell-1')), message(solver)];
    const english = texts();
    expect([shownLang(game), english[0]]).to.eql(['en', 'More']);

    await load('de');
    expect([shownLang(game), shownLang(solver)]).to.eql(['de', 'de']);
    expect(texts().filter((text) => english.includes(text))).to.eql([]);
    expect(game.state.moves).to.eql(['1a']);
  });
});

describe('with every language loaded', () => {
  before(() => Promise.all(LANGUAGES.map(load)));

  it('the element’s own lang outranks the nearest ancestor’s, and changes are followed', async () => {
    const outer = addToPage('<div lang="es"><div lang="fr"></div></div>').firstChild;
    const game = await mountGame(undefined, outer.firstChild);
    expect(shownLang(game)).to.equal('fr');
    await setLang(outer.firstChild, 'pt');
    expect(shownLang(game)).to.equal('pt');
    outer.append(game);
    await rendered();
    expect(shownLang(game)).to.equal('es');
    await setLang(game, 'ja');
    expect(shownLang(game)).to.equal('ja');
  });

  it('an ancestor’s lang reaches through a shadow root', async () => {
    const host = addToPage('<div lang="fr"><div></div></div>').firstChild.firstChild;
    const game = await mountGame(undefined, host.attachShadow({ mode: 'open' }));
    expect(shownLang(game)).to.equal('fr');
    await setLang(host.parentElement, 'zh');
    expect(shownLang(game)).to.equal('zh');
  });

  it('an unknown or malformed tag gives English', async () => {
    const game = await mountGame(undefined, addToPage('<div lang="de"></div>').firstChild);
    for (const lang of ['sv', 'not a tag', 'constructor']) {
      await setLang(game, lang);
      expect([shownLang(game), firstTool(game)], lang).to.eql(['en', 'More']);
    }
  });

  it('a region keeps its own dates and numbers', async () => {
    const game = await mountGame({ date: '2024-03-15' });
    game.newGame(0);
    for (const [lang, date, number] of [
      ['en-GB', '15 Mar 2024', '8,589,934,591'],
      ['DE-de', '15.03.2024', '8.589.934.591'],
      ['pt_BR', '15/03/2024', '8.589.934.591'],
      ['ja', '2024/03/15', '8,589,934,591'],
    ]) {
      await setLang(game, lang);
      expect(textOf(part(game, 'stats'))).to.contain(date);
      expect(message(game)).to.contain(number);
    }
  });

  it('the toolbar stays one row at 360 px', async () => {
    await setViewport(PHONE);
    const game = await mountGame();
    const rows = {};
    for (const lang of ['en', ...LANGUAGES]) {
      await setLang(game, lang);
      rows[lang] = rowsOf(game, part(game, 'toolbar'));
    }
    expect(rows).to.eql(Object.fromEntries(Object.keys(rows).map((lang) => [lang, 1])));
  });

  it('in Arabic, the buttons of play are on the side of the player’s hand, as in English', async () => {
    const game = await mountGame();
    const sidesIn = async (lang) => {
      await setLang(game, lang);
      const { left, right } = boxOf(find(game, '.play-tools'));
      return left + right < innerWidth ? 'left' : 'right';
    };
    for (const side of ['right', 'left']) {
      for (const viewport of [PHONE, { width: 740, height: 360 }]) {
        await setViewport(viewport);
        expect([await sidesIn('ar'), await sidesIn('en')], `${viewport.width} px`).to.eql([side, side]);
      }
      await switchSetting(game, 'Left-handed layout');
    }
  });

  it('in Arabic, the arrow of Undo is mirrored and a tick is not', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await choose(game, 'More');
    const tick = control(game, 'Can I still win?').querySelector('svg');
    await setLang(game, 'ar');
    const icons = [find(game, '.undo svg'), tick];
    expect(icons.map((icon) => getComputedStyle(icon).scale)).to.eql(['-1 1', 'none']);
  });

  for (const [name, show] of sampleOf(STATES)) {
    it(`${name} is translated, and fits 320 px`, async () => {
      await setViewport({ width: 320, height: 640 });
      const host = await show();
      const faults = [];
      for (const lang of LANGUAGES) {
        await setLang(host, lang);
        // A dialog that has grown finds its place just before the next paint.
        if (dialog(host)) await painted();
        const text = dialog(host) ? textOf(dialog(host)) : screenText(host);
        const unfilled = /\{\w+\}|undefined|NaN|\|/.exec(text);
        const english = /\b(the|of|cards?|moves|empty|hints?|daily|speed)\b/i.exec(text);
        const leftOver = [unfilled, english].filter(Boolean).map(([word]) => `“${word}” is in the text`);
        faults.push(...[...layoutFaults(host), ...leftOver].map((fault) => `${lang}: ${fault}`));
      }
      expect(faults).to.eql([]);
    });
  }
});
