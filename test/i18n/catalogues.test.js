import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Words } from '../../src/i18n/words.ts';
import { en } from '../../scripts/english.js';
import { languages } from '../../src/i18n/registry.ts';
import { aliases } from '../../src/table/puzzle/aliases.ts';

const LANGUAGES = ['de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];
await Promise.all(LANGUAGES.map((lang) => import(`../../src/i18n/locales/${lang}.ts`)));

const say = (lang, key, values) => new Words(lang, languages().get(lang) ?? en).say(key, values);
const formsOf = (phrase) => (typeof phrase === 'string' ? { other: phrase } : phrase);
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const withoutCount = (text) => text.replaceAll('{count}', '');

/** Every form of every phrase, as `[key, form, text]`. */
const textsOf = (catalogue) =>
  Object.entries(catalogue).flatMap(([key, phrase]) =>
    Object.entries(formsOf(phrase)).map(([form, text]) => [key, form, text]),
  );

test('every language file is checked here', () => {
  const files = readdirSync(new URL('../../src/i18n/locales', import.meta.url));
  assert.deepEqual(files.sort(), LANGUAGES.map((lang) => `${lang}.ts`).sort());
});

for (const lang of LANGUAGES) {
  const catalogue = languages().get(lang);
  const rules = new Intl.PluralRules(lang);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  const isForOneCount = (form) => counts.filter((count) => rules.select(count) === form).length === 1;

  test(`${lang} has every phrase, with the placeholders and list items of the English`, () => {
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(en).sort());
    for (const [key, form, text] of textsOf(catalogue)) {
      const english = formsOf(en[key]);
      const model = english[form] ?? english.other;
      // A form for one count alone may give it in words, as a dual does.
      const tidy = form === 'single' || isForOneCount(form) ? withoutCount : String;
      const items = text.split('|');
      assert.deepEqual(placeholders(tidy(text)), placeholders(tidy(model)), `${key}.${form}`);
      assert.equal(items.length, model.split('|').length, `${key}.${form}`);
      assert.ok(items.every(Boolean), `${key}.${form}`);
    }
  });

  test(`${lang} has the plural forms that it needs, and no others`, () => {
    const needed = [...new Set(counts.map((count) => rules.select(count)))];
    const known = [...rules.resolvedOptions().pluralCategories, 'single'];
    for (const [key, phrase] of Object.entries(catalogue)) {
      if (typeof phrase === 'string' && typeof en[key] === 'string') continue;
      const forms = Object.keys(formsOf(phrase));
      const missing = needed.filter((form) => !forms.includes(form));
      const unknown = forms.filter((form) => !known.includes(form));
      assert.deepEqual({ missing, unknown }, { missing: [], unknown: [] }, key);
    }
  });
}

test('plurals, numbers and lists follow the language', () => {
  assert.deepEqual(
    [say('en', 'hintCount', { count: 0 }), say('fr', 'hintCount', { count: 0 })],
    ['0 hints', '0 indice'],
  );
  assert.equal(say('de', 'searched', { count: 12345 }), '12.345 Stellungen durchsucht');
  assert.equal(say('es', 'wentHome', { card: [0, 3] }), 'A las bases: as de tréboles y as de picas.');
  assert.equal(say('zh', 'moveOnto', { count: 1, card: 0, other: 5 }), '梅花A移到方块2上。');
});

test('Arabic nouns agree with their count, and a dual with its place in the sentence', () => {
  assert.deepEqual(
    [0, 1, 2, 3, 11, 100].map((count) => say('ar', 'hintCount', { count })),
    ['0 تلميح', 'تلميح واحد', 'تلميحان', '3 تلميحات', '11 تلميحًا', '100 تلميح'],
  );
  assert.equal(say('ar', 'moveCount', { count: 2 }), 'نقلتان');
  assert.equal(say('ar', 'winIn', { count: 2 }), 'فوز في نقلتين');
});

test('Arabic isolates quoted text, moves and dates, which would otherwise be reordered', () => {
  for (const [key, , text] of textsOf(languages().get('ar'))) {
    const outside = text.replace(/[\u2066\u2068][^\u2066-\u2069]+\u2069/g, '');
    assert.doesNotMatch(outside, /[\u2066-\u2069]|\{(text|place)\}|\d[a-z-]/i, key);
  }
});

test('quoted text stays text, and is cut short', () => {
  const words = new Words('en', en);
  assert.match(words.say('badDate', { text: '{text} $&' }), /^“\{text\} \$&”/);
  assert.ok(words.say('badDate', { text: 'x'.repeat(9999) }).length < 150);
});

test('each phrase that a puzzle says in other words exists', () => {
  assert.deepEqual(
    Object.keys(aliases).filter((key) => !(key in en)),
    [],
  );
});
