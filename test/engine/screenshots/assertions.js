import assert from 'node:assert/strict';
import { DECK, formatCard, RANKS } from '../../../src/engine/rules/card.ts';

/** A table in the shape of a reading, from board text. */
export function tableOf(board) {
  const [foundations, cells, ...cascades] = board.trim().split('\n');
  const cardsIn = (line) => line.match(/\b[A2-9TJQK][CDHS]\b/g) ?? [];
  return {
    cells: cardsIn(cells),
    foundations: [...foundations.matchAll(/([CDHS])-([^0])/g)].map(([, suit, rank]) => rank + suit),
    cascades: cascades.map(cardsIn),
  };
}

export function assertSameTable(reading, table) {
  const ordered = ({ cells, foundations, cascades }) => ({
    cells,
    foundations: foundations.toSorted(),
    cascades,
  });
  assert.deepEqual(ordered(reading), ordered(table));
}

export function assertIsDeck({ cells, foundations, cascades }) {
  const atHome = foundations.flatMap(([top, suit]) =>
    [...RANKS.slice(0, RANKS.indexOf(top) + 1)].map((rank) => rank + suit),
  );
  assert.deepEqual([...cells, ...atHome, ...cascades.flat()].sort(), DECK.map(formatCard).sort());
  assert.ok(cells.length <= 4);
  assert.equal(cascades.length, 8);
}
