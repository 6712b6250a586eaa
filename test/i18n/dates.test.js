import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Words } from '../../src/i18n/words.ts';
import { formatCompactDate } from '../../src/ui/formats.ts';
import { parseDay } from '../../src/engine/deals/day.ts';
import { firstWeekday, firstWeekdayOfRegion } from '../../src/features/archive/week.ts';
import { ENGLISH } from '../../src/i18n/languages.ts';

test('an English date on the scoreboard reads as Intl would write it', () => {
  for (const date of ['2000-01-01', '2027-05-09', '2027-09-30', '2028-02-29', '9999-12-31']) {
    assert.equal(formatCompactDate(ENGLISH, parseDay(date)), ENGLISH.date(parseDay(date)));
  }
});

test('dates are Gregorian where another calendar is the usual one', () => {
  for (const lang of ['th', 'fa', 'ar-SA', 'en-u-ca-hebrew']) {
    assert.match(
      new Words(lang, {}).date(parseDay('2027-05-09'), { month: 'long', year: 'numeric' }),
      /2027/,
      lang,
    );
  }
});

test('weeks begin where the locale begins them, with or without the browser’s week data', () => {
  const days = {
    en: 7,
    'en-GB': 1,
    de: 1,
    ja: 7,
    zh: 1,
    'pt-BR': 7,
    'es-MX': 7,
    es: 1,
    'ar-EG': 6,
    'es-419': 1,
  };
  for (const [lang, day] of Object.entries(days)) {
    assert.deepEqual([firstWeekday(lang), firstWeekdayOfRegion(new Intl.Locale(lang))], [day, day], lang);
  }
});
