// How long the daily puzzles take to make, and whether a position ever comes twice.
import { formatDay, parseDay } from '../../src/engine/deals/day.js';
import { cpuMs, engine } from './measure.js';
import { measureBesidePeer } from './solver-efforts.js';
import { percentile, range } from './statistics.js';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const puzzleOn = (day) => engine.puzzle(engine.dailyPuzzle(formatDay(day)));

/** `npm run bench -- puzzles 2027` */
export function puzzles(year = '2027') {
  const days = range(parseDay(`${year}-01-01`), parseDay(`${year}-12-31`));
  const { T, result: made } = measureBesidePeer(() =>
    days.map((day) => {
      const began = cpuMs();
      const { winIn } = puzzleOn(day);
      return { winIn, ms: cpuMs() - began };
    }),
  );
  const row = (rows) => {
    const times = rows.map(({ ms }) => ms);
    const [median, worst] = [0.5, 1].map((share) => percentile(times, share));
    const figures = { 'median ms': median, 'median T': median / T, 'worst ms': worst, 'worst T': worst / T };
    return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Math.round(value)]));
  };
  const byWeekday = WEEKDAYS.map((name, i) => [name, row(made.filter(({ winIn }) => winIn === 3 + i))]);
  console.table({ ...Object.fromEntries(byWeekday), [year]: row(made) });
  console.log('The aims are 1,000 T at the median and 10,000 T at worst.');
}

/**
 * `npm run bench -- puzzle-repeats Monday`: a century of one weekday, since puzzles of different lengths differ.
 * Positions count as the same whatever the order of their cascades.
 */
export function puzzleRepeats(name = 'Monday') {
  if (!WEEKDAYS.includes(name)) throw new Error(`"${name}" is not one of ${WEEKDAYS.join(', ')}.`);
  const first = parseDay('2027-01-04') + WEEKDAYS.indexOf(name);
  const boards = range(0, 5217).map((week) =>
    engine
      .formatBoard(puzzleOn(first + 7 * week).position)
      .split('\n')
      .sort()
      .join(),
  );
  const repeats = boards.length - new Set(boards).size;
  console.log(`${boards.length} ${name}s from ${formatDay(first)}: ${repeats} repeats.`);
  if (repeats) process.exitCode = 1;
}
