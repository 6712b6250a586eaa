// How often the board reader solves a wrong board without a question, and how often it questions a right one.
import { readBoard } from '../../src/engine/readers/board-reader.js';
import { FAMILY } from '../engine/rules/arbitraries.js';
import {
  isAskedForItsCards,
  MISHAPS,
  outcomeOf,
  playedPositions,
  RIGHT,
  unnumbered,
} from '../engine/readers/mishaps.js';

const [first = 1001, count = 8] = process.argv.slice(2).map(Number);
const numbers = Array.from({ length: count }, (_, index) => first + index);
const played = FAMILY.flatMap((rules) => numbers.flatMap((number) => playedPositions(number, rules)));

for (const [name, positions] of Object.entries({
  'numbered deals': played,
  'other shuffles': played.map(unnumbered),
})) {
  const rows = Object.entries({ ...RIGHT, ...MISHAPS }).map(([spelling, write]) => {
    const tally = { right: 0, asked: 0, refused: 0, reordered: 0, wrong: 0, 'asked for its cards': 0 };
    for (const position of positions) {
      const read = readBoard(write(position), undefined, position.rules);
      tally[outcomeOf(read, position)]++;
      if (read.doubt && spelling in RIGHT && isAskedForItsCards(write(position), position.rules))
        tally['asked for its cards']++;
    }
    return [spelling, tally];
  });
  console.log(`${positions.length} positions of ${name}`);
  console.table(Object.fromEntries(rows));
}
