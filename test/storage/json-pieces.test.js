import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseInPieces } from '../../src/storage/backup/json-pieces.ts';

const each = async (items, visit) => [...items].forEach(visit);
const mark = fc.constantFrom(...'"\\,[]{}: 1');
const item = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: mark }));
const text = fc
  .tuple(fc.dictionary(fc.string({ unit: mark }), fc.oneof(item, fc.array(item)), { maxKeys: 4 }), fc.nat(2))
  .map(([data, indent]) => JSON.stringify(data, null, indent));
const damaged = fc
  .tuple(text, fc.nat(), fc.nat(2), fc.string({ unit: mark, maxLength: 2 }))
  .map(
    ([text, place, cut, put]) =>
      text.slice(0, place % text.length) + put + text.slice((place % text.length) + cut),
  );

async function agrees(text, pieceLength) {
  let expected = 'refused';
  try {
    const data = JSON.parse(text);
    expected = data?.constructor === Object ? data : undefined;
  } catch {
    // It is to be refused.
  }
  assert.deepEqual(await parseInPieces(text, each, pieceLength).catch(() => 'refused'), expected);
}

test('text read in pieces gives what JSON.parse gives, and is refused where that refuses it', () =>
  fc.assert(fc.asyncProperty(fc.oneof(text, damaged), fc.nat(9), agrees), {
    seed: 617,
    numRuns: 1500,
    examples: ['{"a":[ ,1]}', '{"a":[1,]}', '{"a":[1,,2]}', '{"a":[1}}', '{"a":[1', '[[1]]'].map((each) => [
      each,
      0,
    ]),
  }));
