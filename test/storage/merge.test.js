import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { recordOf, mergeAll } from '../../src/storage/game-record.ts';

// Few values of each, so that ties and conflicts are the rule.
const id = fc.constantFrom('a', 'b');
const small = fc.nat(2);
const version = fc.dictionary(fc.constantFrom('x', 'y', 'constructor'), fc.integer({ min: 1, max: 2 }), {
  noNullPrototype: true,
});
const branch = fc.record({
  status: fc.constantFrom('unfinished', 'won'),
  moves: fc.constantFrom('', '1a', '1a 2b', '1a 2b 3c', '2a'),
  version,
  revision: small,
  hints: small,
  leftStamp: small,
});
const record = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(id, branch)
      .map(([id, branch]) => recordOf(id, { games: [{ id, ...branch, redo: '', startedAt: 0 }] })),
  },
  {
    weight: 1,
    arbitrary: fc
      .tuple(id, fc.record({ version, reset: fc.boolean(), stamp: small }))
      .map(([id, erased]) => recordOf(id, { erased })),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(id, fc.record({ played: small })).map(([id, totals]) => recordOf(id, { totals })),
  },
);
const records = fc.array(record, { minLength: 2, maxLength: 9 });
const merged = (...groups) => [...mergeAll(...groups).values()];
const textOf = (...groups) => JSON.stringify(merged(...groups).sort((a, b) => a.id.localeCompare(b.id)));
const RUNS = { seed: 1941, numRuns: 1500 };

test('order makes no difference', () =>
  fc.assert(
    fc.property(
      records.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }))),
      ([all, shuffled]) => assert.equal(textOf(shuffled), textOf(all)),
    ),
    RUNS,
  ));

test('grouping and repetition make no difference', () =>
  fc.assert(
    fc.property(records, records, (a, b) => {
      assert.equal(textOf(merged(b), merged(a), a, merged(a, b)), textOf(a, b));
    }),
    RUNS,
  ));

test('a win goes only for a later win, or if it is erased', () =>
  fc.assert(
    fc.property(records, (all) => {
      const hasWin = ({ games }) => games.some(({ status }) => status === 'won');
      for (const kept of merged(all))
        assert.ok(kept.erased || hasWin(kept) || !all.some((each) => each.id === kept.id && hasWin(each)));
    }),
    RUNS,
  ));
