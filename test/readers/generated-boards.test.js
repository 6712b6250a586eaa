import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBoard } from '../../src/readers/board-reader.js';
import { formatBoard } from '../../src/rules/text/board-writer.js';
import { chooseStyle, midGames, picker, writeBoard } from './handwriting.js';

const COUNT = Number(process.env.BOARDS ?? 800);

/** All that the text can tell. Where it does not mark the empty cells, or the empty cascades, their order is open. */
function toldOf(position, { emptyPlaces, places, homeFirst, leavesOutEmpties, inRows, gap, numbering }) {
  const [foundations, cells, ...cascades] = formatBoard(position).split('\n');
  // With nothing home, an unlabelled line that begins with the foundations is spelled as one that ends with them.
  const marksCells = emptyPlaces === 'marked' && !(places === 'bare line' && homeFirst);
  const hidesEmpties = !inRows && (leavesOutEmpties || (!gap && !numbering));
  return [
    foundations,
    marksCells ? cells : cells.replaceAll(' -', ''),
    ...cascades.filter((cascade) => !hidesEmpties || cascade !== ':'),
  ];
}

test('a position, however it is laid out, is read as itself or not at all', (t) => {
  const pick = picker(Number(process.env.SEED ?? 617));
  const positions = midGames([1, 2, 617], pick);
  const tally = { read: 0, asked: 0, refused: 0 };
  for (let count = 0; count < COUNT; count++) {
    const position = pick(...positions);
    const style = chooseStyle(pick);
    const text = writeBoard(position, style);
    const reading = readBoard(text, undefined, position.rules);
    const outcome = reading.problems ? 'refused' : reading.doubt ? 'asked' : 'read';
    tally[outcome]++;
    if (outcome === 'read') assert.deepEqual(toldOf(reading.position, style), toldOf(position, style), text);
  }
  t.diagnostic(
    Object.entries(tally)
      .map(([outcome, count]) => `${outcome} ${((100 * count) / COUNT).toFixed(1)}%`)
      .join(', '),
  );
  assert.ok(tally.read > 0.9 * COUNT, `only ${tally.read} of ${COUNT} were read`);
});
