import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Words } from '../../src/i18n/words.ts';
import { en } from '../../src/i18n/en/index.ts';
import { languages } from '../../src/i18n/registry.ts';

const fullest = (phrase) => phrase.other ?? phrase;
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const lang of ['de', 'es', 'fr', 'pt', 'ja', 'zh']) {
  test(`${lang} has every phrase, with the placeholders, list items and plural forms that it needs`, async () => {
    await import(`../../src/i18n/locales/${lang}.ts`);
    const catalogue = languages().get(lang);
    const hasPlurals = new Intl.PluralRules(lang).select(1) === 'one';
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(en).sort());
    for (const [key, english] of Object.entries(en)) {
      const phrase = catalogue[key];
      assert.deepEqual(placeholders(fullest(phrase)), placeholders(fullest(english)), key);
      assert.equal(fullest(phrase).split('|').length, fullest(english).split('|').length, key);
      if (hasPlurals && english.one)
        assert.deepEqual(placeholders(phrase.one), placeholders(english.one), key);
    }
  });
}

test('plurals, numbers and lists follow the language', () => {
  const say = (lang, key, values) => new Words(lang, languages().get(lang) ?? en).say(key, values);
  assert.deepEqual(
    [say('en', 'hintCount', { count: 0 }), say('fr', 'hintCount', { count: 0 })],
    ['0 hints', '0 indice'],
  );
  assert.equal(say('de', 'searched', { count: 12345 }), '12.345 Stellungen durchsucht');
  assert.equal(say('es', 'wentHome', { card: [0, 3] }), 'A las bases: as de tréboles y as de picas.');
  assert.equal(say('zh', 'moveOnto', { count: 1, card: 0, other: 5 }), '梅花A移到方块2上。');
});

test('quoted text stays text, and is cut short', () => {
  const words = new Words('en', en);
  assert.match(words.say('badDate', { text: '{text} $&' }), /^“\{text\} \$&”/);
  assert.ok(words.say('badDate', { text: 'x'.repeat(9999) }).length < 150);
});
