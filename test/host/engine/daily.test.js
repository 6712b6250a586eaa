import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { dailyDeal, deal, solve } from '../../../src/engine.js';
import { dailyCandidates } from '../../../src/engine/deals/candidates.js';
import { parseDay } from '../../../src/engine/deals/day.js';

const century = Array.from({ length: 36_525 }, (_, day) => dailyCandidates(day));

// Players' calendars and servers' checks rest on these. If either test fails, mend the code.
test('dates keep their deals for ever', () => {
  const deals = {
    '2000-01-01': 787927,
    '2000-01-02': 176798,
    '2024-02-29': 679491,
    '2027-01-01': 32909,
    '2099-12-31': 116419,
    '9999-12-31': 214014,
  };
  for (const [date, number] of Object.entries(deals)) assert.equal(dailyDeal(date), number, date);
});

test('a century of candidates is frozen', () => {
  const digest = createHash('sha256').update(century.join()).digest('hex');
  assert.equal(digest, 'b94e2916a1f0e67a33f7e83d5eb1a85e3eba33d3f77edf2a23f07fdae7c3723f');
});

test('no candidate repeats within a century, and all are from 1 to 1,000,000', () => {
  const all = century.flat();
  assert.equal(new Set(all).size, all.length);
  assert.ok(all.every((number) => Number.isInteger(number) && number >= 1 && number <= 1e6));
});

test('neighbouring days are unrelated', () => {
  const gaps = century.slice(1).map(([number], day) => Math.abs(number - century[day][0]));
  // Two independent draws lie a third of the range apart on average.
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  assert.ok(Math.abs(mean - 1e6 / 3) < 5000, `mean gap ${mean}`);
  assert.ok(new Set(gaps).size > 0.95 * gaps.length);
});

test('an unwinnable candidate is passed over', () => {
  assert.deepEqual(dailyCandidates(parseDay('2005-07-22')).slice(0, 2), [186216, 77330]);
  assert.equal(solve(deal(186216), { effort: 'quick' }).status, 'unsolvable');
  assert.equal(dailyDeal('2005-07-22'), 77330);
});

test('anything but a real date from 2000 on is refused by name', () => {
  const texts = ['', 'today', '1999-12-31', '2025-02-29', '2025-13-01', '2025-1-1', '2025-01-01T00:00Z'];
  for (const value of [...texts, 20250101, null, undefined]) {
    assert.throws(() => dailyDeal(value), {
      name: 'RangeError',
      message: new RegExp(`“${value}”.*YYYY-MM-DD`),
    });
  }
  assert.throws(() => dailyDeal(new Date()), { name: 'RangeError', message: /a Date/ });
});
