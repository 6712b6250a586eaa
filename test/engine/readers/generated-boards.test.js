import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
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

const wrap = (cascades, first, rest) =>
  cascades.flatMap((cards) => [
    first + cards.slice(0, 8).join(' '),
    ...(cards.length > 8 ? [rest + cards.slice(8).join(' ')] : []),
  ]);
const held = (cells) => cells.replace('Freecells:', '').trim();
const joined = (cascades, first = '') => cascades.map((cards) => first + cards.join(' '));

/** With the empty cascades left out, each has a line that could pass for one of them. */
const EXTRA_LINES = {
  'long cascades that run over with an indent': (cells, cascades) => [cells, ...wrap(cascades, '', '  ')],
  'long cascades that run over without their label': (cells, cascades) => [
    cells,
    ...wrap(cascades, ': ', ''),
  ],
  'bullets that could be gaps': (cells, cascades) => [cells, ...joined(cascades, '- ')],
  'cells under an unknown label': (cells, cascades) => ['Parking:', held(cells), ...joined(cascades)],
  'cells that alone have no label': (cells, cascades) => [held(cells), ...joined(cascades, ': ')],
};

for (const [name, write] of Object.entries(EXTRA_LINES)) {
  test(`a position is never read as another from ${name}`, () => {
    const style = { leavesOutEmpties: true };
    let asked = 0;
    for (const position of midGames([3, 4], picker(617))) {
      const [foundations, cells, ...lines] = toldOf(position, style);
      const cascades = lines.map((line) => line.split(' ').slice(1));
      const text = [foundations, ...write(cells, cascades)].join('\n');
      const reading = readBoard(text, undefined, position.rules);
      if (reading.doubt) asked++;
      else if (!reading.problems)
        assert.deepEqual(toldOf(reading.position, style), toldOf(position, style), text);
    }
    assert.ok(asked, 'no text came near enough to be asked about');
  });
}
