// Checks that take minutes, and so are not tests.
import { playAtRandom, seededRandom } from '../../scripts/random-play.js';
import { formatBoard } from '../../src/engine/rules/text/board-writer.js';
import { deal } from '../../src/engine/rules/deal.js';
import { playLine, positionAfter } from '../../src/engine/rules/step.js';
import { checkedSolve, engine } from './measure.js';
import { mean, percentile, range } from './statistics.js';

const PROGRESS_EVERY = 50_000;

function decide(numbers) {
  const numbersBy = { solved: [], unsolvable: [], unknown: [] };
  const times = numbers.map((number, index) => {
    const { status, ms } = checkedSolve(engine.deal(number), 'quick');
    numbersBy[status].push(number);
    if ((index + 1) % PROGRESS_EVERY === 0) console.log(`${index + 1} deals, ${numbersBy.solved.length} won`);
    return ms;
  });
  const worst = percentile(times, 1);
  console.log(`Won and replayed: ${numbersBy.solved.length}`);
  console.log(`Proved unwinnable: ${numbersBy.unsolvable.length} (${numbersBy.unsolvable.join(' ')})`);
  console.log(`Undecided: ${numbersBy.unknown.length} (${numbersBy.unknown.join(' ')})`);
  console.log(
    `Mean ${mean(times).toFixed(2)} ms, worst ${worst.toFixed(0)} ms (deal ${numbers[times.indexOf(worst)]})`,
  );
  if (numbersBy.unknown.length) process.exitCode = 1;
}

/** `npm run bench -- million`, or a part of it: `million 1 50000`. */
export const million = (first = 1, last = 1e6) => decide(range(Number(first), Number(last)));

/** `npm run bench -- proofs 11982 146692` */
export const proofs = (...numbers) => decide((numbers.length ? numbers : [11982]).map(Number));

/** How far `short` falls behind `best` in the middle of a game, which is the noise in a review's graph. */
export function scatter() {
  const random = seededRandom(617);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const gaps = [];
  while (gaps.length < 300) {
    const number = 1 + upTo(999_999);
    const opening = engine.solve(engine.deal(number), { effort: 'quick' }).moves.slice(0, upTo(25));
    const played = positionAfter(deal(number), playLine(deal(number), opening).steps);
    const position = engine.parseBoard(formatBoard(playAtRandom(played, upTo(3), random)));
    const [short, best] = ['short', 'best'].map((effort) => checkedSolve(position, effort).moves.length);
    if (short) gaps.push(short - best);
  }
  console.log(
    `On ${gaps.length} mid-game positions, short is longer than best by ${mean(gaps).toFixed(2)} moves:`,
  );
  for (const gap of range(0, Math.max(...gaps)))
    console.log(`  by ${gap}: ${gaps.filter((each) => each === gap).length}`);
}
