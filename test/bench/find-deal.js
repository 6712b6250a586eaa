import { cpuMs, engine } from './measure.js';

const LAST_DEAL = 2 ** 33 - 1;
const LAYOUTS = 200;
const SEARCHES = 20;

function timed(work) {
  const began = cpuMs();
  work();
  return cpuMs() - began;
}

/** Times `findDeal` against `best` searches. A layout that no deal has is its worst case: every seed is tried. */
export function findDeal() {
  const times = [];
  for (let index = 0; index < LAYOUTS; index++) {
    const number = LAST_DEAL - index * Math.floor(LAST_DEAL / LAYOUTS);
    const position = engine.deal(number);
    const swapped = engine.formatBoard(position).replace(/KH|KD/g, (king) => (king === 'KH' ? 'KD' : 'KH'));
    for (const [layout, expected] of [
      [position, number],
      [engine.parseBoard(swapped), null],
    ]) {
      let found;
      times.push(timed(() => (found = engine.findDeal(layout))));
      if (found !== expected) throw new Error(`Found ${found} instead of ${expected}.`);
    }
  }
  const searches = Array.from({ length: SEARCHES }, (_, index) =>
    timed(() => engine.solve(engine.deal(index + 1), { effort: 'best' })),
  );
  const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
  const worst = Math.max(...times);
  console.log(`findDeal: median ${median(times).toFixed(1)} ms of CPU, worst ${worst.toFixed(1)} ms`);
  console.log(`A best search: median ${median(searches).toFixed(0)} ms`);
  console.log(
    `At its worst, findDeal takes ${(worst / median(searches)).toFixed(2)} best searches. The target is 10.`,
  );
}
