/** Each card's place, as text. Cells have no order. */
function placesOf({ cells, foundations, cascades }) {
  return new Map([
    ...cells.map((card) => [card, 'cell']),
    ...foundations.map((card) => [card, 'foundation']),
    ...cascades.flatMap((cascade, index) => cascade.map((card, depth) => [card, `${index}.${depth}`])),
  ]);
}

/** Compares a reading with the truth. A card is wrong if the reading shows it where it is not. */
export function score(reading, truth) {
  const [read, real] = [placesOf(reading), placesOf(truth)];
  const wrong = [...read.keys()].filter((card) => read.get(card) !== real.get(card));
  const isSwap =
    wrong.length === 2 && wrong.every((card, index) => read.get(card) === real.get(wrong[1 - index]));
  return {
    wrong,
    unmarked: wrong.filter((card) => !reading.doubtful.includes(card)),
    outcome: wrong.length ? (isSwap ? 'one swap' : 'wrong') : 'right',
  };
}
