import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCompactDate, formatDate } from '../../src/ui/formats.ts';
import { parseDay } from '../../src/deals/day.ts';
import { ENGLISH } from '../../src/i18n/languages.ts';

test('an English date on the scoreboard reads as Intl would write it', () => {
  for (const date of ['2000-01-01', '2027-05-09', '2027-09-30', '2028-02-29', '9999-12-31']) {
    assert.equal(formatCompactDate(ENGLISH, parseDay(date)), formatDate(ENGLISH, parseDay(date)));
  }
});
