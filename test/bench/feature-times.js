// The rows of docs/performance.md that need no page: finding each kind of deal, and the engine's functions.
import { chooseWinnable } from '../../src/engine/deals/choose.js';
import { formatDay, parseDay } from '../../src/engine/deals/day.js';
import { readChoice } from '../../src/engine/rules/text/choice.js';
import { solve } from '../../src/engine/solver/search.js';
import { answerNow } from '../../src/engine/solver-task.js';
import { cpuMs, engine } from './measure.js';
import { ALL, optionsOf } from './solver-family.js';
import { percentile, range } from './statistics.js';

/** The median and the worst CPU time of `work` over the inputs. */
function timesOf(inputs, work) {
  const times = inputs.map((input) => {
    const began = cpuMs();
    work(input);
    return cpuMs() - began;
  });
  return [0.5, 1].map((share) => Number(percentile(times, share).toPrecision(2))).join(' / ');
}

const datesFrom2030 = (count) => range(0, count - 1).map((day) => formatDay(parseDay('2030-01-01') + day));

/** `npm run bench -- deals`, or `deals 100 expert bakers:0`: so many dailies and random games of each kind. */
export function deals(count = 20, ...names) {
  const dates = datesFrom2030(Number(count));
  const ask = ({ position, ...options }) => solve(position, options);
  console.log(`Median / worst of ${count}, in ms of CPU time`);
  for (const name of names.length ? names : ALL) {
    const options = optionsOf(name);
    const daily = timesOf(dates, (date) => engine.dailyDeal(date, options));
    const random = timesOf(dates, () => answerNow(chooseWinnable(Math.random, readChoice(options)), ask));
    console.log(`${name.padEnd(14)}daily ${daily.padEnd(16)}random ${random}`);
  }
}

/** A win, and before it so many moves that only shuttle a card between two cells. */
function gameOf(number, padding) {
  const start = engine.deal(number);
  const { moves } = engine.solve(start);
  const toCell = moves.findIndex((move) => /^\da$/.test(move));
  const shuttle = range(1, padding).map((turn) => (turn % 2 ? 'ab' : 'ba'));
  return { start, moves: moves.toSpliced(toCell + 1, 0, ...shuttle) };
}

/** `npm run bench -- functions`: each of the engine's functions, on 20 inputs or, where that takes long, on 5. */
export function functions() {
  const numbers = range(500_001, 500_020);
  const starts = numbers.map((number) => engine.deal(number));
  const boards = starts.map((start) => engine.formatBoard(start));
  const [short, long] = [0, 460].map((padding) => numbers.slice(0, 5).map((each) => gameOf(each, padding)));
  const onGames = (name, work) => ({
    [`${name}, about 35 moves`]: [short, work],
    [`${name}, about 500 moves`]: [long, work],
  });
  const solving = (effort, inputs) => ({
    [`solve, ${effort}`]: [inputs, (start) => engine.solve(start, { effort })],
  });
  const calls = {
    deal: [numbers, (number) => engine.deal(number)],
    findDeal: [starts, engine.findDeal],
    formatBoard: [starts, engine.formatBoard],
    parseBoard: [boards, (text) => engine.parseBoard(text)],
    drawBoard: [starts, (start) => engine.drawBoard(start)],
    ...onGames('parseMoves', ({ start, moves }) => engine.parseMoves(start, moves.join(' '))),
    ...onGames('replay', ({ start, moves }) => engine.replay(start, moves)),
    ...onGames('review', ({ start, moves }) => engine.review(start, moves)),
    ...solving('quick', starts),
    ...solving('short', starts),
    ...solving('best', starts.slice(0, 5)),
    difficulty: [starts, engine.difficulty],
    puzzle: [datesFrom2030(28), (date) => engine.puzzle(engine.dailyPuzzle(date))],
  };
  console.log('Median / worst, in ms of CPU time');
  for (const [name, [inputs, work]] of Object.entries(calls))
    console.log(`${name.padEnd(32)}${timesOf(inputs, work)}`);
}
