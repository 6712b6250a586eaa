import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPhrases, wordsIn } from '../../src/i18n/languages.ts';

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

test('English can be reworded, also where it stands in for an unknown language', () => {
  const before = wordsIn('en-GB');
  assert.equal(wordsIn('en-GB'), before);
  addPhrases('en', { undo: 'Take back' });
  for (const tag of ['en', 'en-GB', 'xx', 'not a tag'])
    assert.deepEqual(say(tag, 'undo'), ['Take back'], tag);
});
