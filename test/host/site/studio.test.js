import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { allPermissions } from '../../../src/game/features.ts';
import { DEFAULTS } from '../../../src/host/api/config.ts';
import '../../../src/host/features.ts';
import { check } from '../../../src/host/site/studio/check.ts';
import { iframeCode, reactCode, scriptCode, shortcode } from '../../../src/host/site/studio/code.ts';
import { contrastOf, warningsFor } from '../../../src/host/site/studio/colours.ts';
import { readDraft, withProduct, writeDraft } from '../../../src/host/site/studio/draft.ts';
import { FIELDS, LANGUAGES } from '../../../src/host/site/studio/fields.ts';

const BASE = 'https://cdn.example/cards/';
globalThis.location = new URL(`${BASE}studio.html`);

const draftOf = (query) => readDraft(new URLSearchParams(query));
const embedOf = (query) => check(draftOf(query));

test('the form has every word of the lists, and every language', () => {
  assert.deepEqual(Object.keys(FIELDS.without.words).sort(), [...new Set(allPermissions())].sort());
  assert.deepEqual(Object.keys(FIELDS.defaults.words), Object.keys(DEFAULTS));
  const files = readdirSync(new URL('../../../src/i18n/locales', import.meta.url));
  const offered = Object.keys(LANGUAGES).filter((tag) => !tag.startsWith('en'));
  assert.deepEqual(offered.map((tag) => `${tag}.ts`).sort(), files.sort());
});

test('the code says only what differs from the defaults, and only what applies', () => {
  for (const [query, attributes] of [
    ['', { daily: true }],
    ['variant=freecell&cells=4&time-zone=UTC&links=no', { daily: true }],
    ['daily=off&level=Hard', { level: 'hard' }],
    ['deal-number=%2311,982&level=hard', { 'deal-number': '11982' }],
    ['show=puzzle&variant=bakers&without=undo,HINT', { daily: true, puzzle: true, without: 'hint undo' }],
    ['variant=seahaven&cells=2', { daily: true, variant: 'seahaven' }],
    ['show=solver&without=hint&time-zone=local&theme=paper', { theme: 'paper' }],
    ['show=teaser&level=weekly&links&date=2027-01-01', { level: 'weekly' }],
  ]) {
    const embed = embedOf(query);
    assert.deepEqual([embed.attributes, embed.problems], [attributes, {}], query);
  }
});

test('a bad value from the address is named and left out, and the rest stays', () => {
  const bad = {
    date: '2027-02-30',
    cells: '9',
    'time-zone': 'Mars/Base',
    schedule: 'soon',
    theme: 'pink',
    lang: '../x',
    'share-url': 'javascript:alert(1)',
    height: '5',
    without: 'hint fun',
  };
  const { attributes, problems } = embedOf({
    ...bad,
    links: '',
    'sync-url': '/steal',
    onclick: 'x',
    src: '//evil.example',
  });
  assert.deepEqual(attributes, { without: 'hint', links: true });
  assert.deepEqual(Object.keys(problems).sort(), Object.keys(bad).sort());
  assert.match(embedOf('board=AS AS').problems.board, /\w/);
  assert.match(embedOf('show=teaser&href=paper.example/cards').problems.href, /https:/);
});

test('a draft comes back from its address, and a teaser follows the puzzle that was being made', () => {
  const draft = draftOf('show=puzzle&deal-number=5&lang=de&share-url=https://paper.example/p');
  assert.deepEqual(draftOf(writeDraft(draft)), draft);
  assert.deepEqual(check(withProduct(draft, 'teaser')).attributes, {
    href: 'https://paper.example/p',
    puzzle: true,
    lang: 'de',
  });
});

test('each form says what it cannot do', () => {
  assert.equal(iframeCode(embedOf('show=solver'), BASE).text, undefined);
  assert.match(iframeCode(embedOf(''), BASE).text, /allow="fullscreen;/);
  assert.match(
    iframeCode(embedOf('links&share-url=https://a.example'), BASE).notes.join(),
    /challenge cannot/,
  );
  assert.match(scriptCode(embedOf(''), BASE, true).notes.join(), /CORS/);
  assert.deepEqual(scriptCode(embedOf(''), BASE).notes, []);
  assert.match(scriptCode(embedOf(''), 'http://localhost:8000/').notes.join(), /only on this computer/);
  const quoted = shortcode(embedOf({ 'storage-key': 'a" theme="dark' }), BASE);
  assert.deepEqual([quoted.text, quoted.notes.length], ['[freecell daily]', 1]);
});

test('text stays text in every form', () => {
  const embed = embedOf({ 'storage-key': `</script>[x]{y}\\&'` });
  assert.match(scriptCode(embed, BASE).text, /storage-key="&lt;\/script&gt;\[x\]\{y\}\\&amp;&#39;"/);
  assert.match(iframeCode(embed, BASE).text, /&amp;storage-key=%3C%2Fscript%3E%5Bx%5D%7By%7D%5C%26%27"/);
  assert.equal(
    shortcode(embed, BASE).text,
    '[freecell daily storage-key="&lt;/script&gt;&#91;x&#93;{y}&#92;&amp;&#39;"]',
  );
  assert.equal(
    JSON.parse(/storageKey=\{(".*")\}/.exec(reactCode(embed, BASE).text)[1]),
    embed.attributes['storage-key'],
  );
});

test('contrast is WCAG’s, and taking the offered colours ends every warning', () => {
  assert.deepEqual(
    [contrastOf('#000000', '#ffffff'), contrastOf('#777777', '#ffffff').toFixed(2)],
    [21, '4.48'],
  );
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const names = [
    'table-background',
    'text-color',
    'accent-color',
    'panel-background',
    'card-red',
    'card-background',
  ];
  const colours = fc.record(Object.fromEntries(names.map((name) => [name, colour])), { requiredKeys: [] });
  fc.assert(
    fc.property(colours, fc.constantFrom(undefined, 'auto', 'paper', 'dark'), (own, theme) => {
      for (let fixes = 0; warningsFor(own, theme).length; fixes++) {
        const [{ ratio, better, fix }] = warningsFor(own, theme);
        assert.ok(fixes < 5 && ratio < 4.5 && contrastOf(...better) >= 4.5);
        own = { ...own, ...fix };
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  const [{ fix }] = warningsFor({ 'accent-color': '#e05040' }, 'paper');
  assert.match(fix['accent-color'], /^#[cd].[45].[34].$/, 'It is still that red.');
});
