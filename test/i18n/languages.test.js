import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../src/i18n/en/index.ts';
import { addEnglish, addPhrases, wordsIn } from '../../src/i18n/languages.ts';

addEnglish(en);

const say = (tag, ...keys) => keys.map((key) => wordsIn(tag).say(key, { count: 2 }));

test("a host's phrases outrank a language file that loads later, and a region's outrank the language's", async () => {
  addPhrases('de', { undo: 'Retour', redo: 'Vor!' });
  addPhrases('DE_at', { redo: 'Vorwärts' });
  await import('../../src/i18n/locales/de.ts');
  assert.deepEqual(say('de', 'undo', 'redo', 'hint'), ['Retour', 'Vor!', 'Tipp']);
  assert.deepEqual(say('de-AT', 'undo', 'redo'), ['Retour', 'Vorwärts']);
});

test('a new language falls back to English, and what cannot be used is ignored', () => {
  addPhrases('cy', {
    undo: 'Dadwneud',
    nonsense: 'x',
    toString: 'x',
    redo: 7,
    hint: null,
    pause: {},
    suits: 'one|two',
  });
  addPhrases('cy', { hintCount: { two: 'dau awgrym', other: '{count} awgrym' } });
  assert.deepEqual(say('cy', 'undo', 'redo', 'hint', 'pause', 'hintCount'), [
    'Dadwneud',
    'Redo',
    'Hint',
    'Pause',
    'dau awgrym',
  ]);
  assert.equal(wordsIn('cy').card(51), 'king of spades');
});

test('a tag that is not valid as a whole gets the language of its valid start', async () => {
  await import('../../src/i18n/locales/pt.ts');
  for (const tag of ['pt-PT-ao90', 'pt_PT_ao90', 'pt-PT-']) {
    assert.equal(wordsIn(tag).lang, 'pt-PT', tag);
    assert.deepEqual(say(tag, 'undo'), say('pt', 'undo'));
  }
});

test('Traditional Chinese does not get the Simplified file, and takes the host’s phrases', async () => {
  await import('../../src/i18n/locales/zh.ts');
  for (const tag of ['zh-TW', 'zh-HK', 'zh-Hant']) assert.deepEqual(say(tag, 'undo'), ['Undo'], tag);
  for (const tag of ['zh', 'zh-CN', 'zh-SG', 'zh-Hans-TW']) assert.deepEqual(say(tag, 'undo'), ['撤销'], tag);
  addPhrases('zh-Hant', { undo: '復原' });
  assert.deepEqual(say('zh-TW', 'undo', 'redo'), ['復原', 'Redo']);
});

test('English can be reworded, also where it stands in for an unknown language', () => {
  const before = wordsIn('en-GB');
  assert.equal(wordsIn('en-GB'), before);
  addPhrases('en', { undo: 'Take back' });
  for (const tag of ['en', 'en-GB', 'xx', 'not a tag'])
    assert.deepEqual(say(tag, 'undo'), ['Take back'], tag);
});
