// The other rules: how much the solver decides, how long a hint takes, and whether the dailies are sound.
import { chooseDaily } from '../../src/engine/deals/choose.js';
import { formatDay, parseDay } from '../../src/engine/deals/day.js';
import { answerNow } from '../../src/engine/solver-task.js';
import { readChoice } from '../../src/engine/rules/text/choice.js';
import { LEVELS } from '../../src/engine/rules/verdict.js';
import { solve } from '../../src/engine/solver/search.js';
import { checkedSolve, cpuMs, engine } from './measure.js';
import { mean, percentile, range } from './statistics.js';

const MEASURED = ['freecell', 'bakers', 'eight-off', 'seahaven', 'freecell:3', 'freecell:2', 'freecell:1'];
export const ALL = [
  ...LEVELS,
  'eight-off',
  'seahaven',
  ...['freecell', 'bakers'].flatMap((variant) => range(0, 8).map((cells) => `${variant}:${cells}`)),
];

/** Reads `hard`, `seahaven` or `bakers:2`. */
export function optionsOf(name) {
  const [variant, cells] = name.split(':');
  return LEVELS.includes(name) ? { level: name } : { variant, cells };
}

/** `npm run bench -- family`: verdicts on deals 1 to 1,000, and hints on the first 50. */
export function family(...names) {
  const rows = (names.length ? names : MEASURED).map((name) => ({ name, times: [], lengths: [] }));
  // The rules take turns, so that a busy moment slows them alike.
  for (const number of range(1, 50)) {
    for (const { name, times, lengths } of rows) {
      const began = cpuMs();
      const { moves } = checkedSolve(engine.deal(number, optionsOf(name)), 'short');
      times.push(cpuMs() - began);
      if (moves.length) lengths.push(moves.length);
    }
  }
  for (const { name, times, lengths } of rows) {
    const tally = { solved: 0, unsolvable: 0, unknown: 0 };
    for (const number of range(1, 1000))
      tally[checkedSolve(engine.deal(number, optionsOf(name)), 'quick').status]++;
    const ratio = percentile(times, 0.5) / percentile(rows[0].times, 0.5);
    console.log(name, tally, `hint ${ratio.toFixed(2)} x ${rows[0].name}, ${mean(lengths).toFixed(2)} moves`);
  }
}

/** `npm run bench -- dailies`, or `dailies 365 expert bakers:2`: no choice may hang on an undecided search. */
export function dailies(days = 3653, ...names) {
  const first = parseDay('2027-01-01');
  for (const name of names.length ? names : ALL) {
    const choice = readChoice(optionsOf(name));
    const undecided = [];
    const began = cpuMs();
    const numbers = range(first, first + Number(days) - 1).map((day) =>
      answerNow(chooseDaily(day, choice), ({ position, ...options }) => {
        const verdict = solve(position, options);
        // From the reference search, `unknown` is a fact; from the sieve, it leads to another question.
        if (verdict.status === 'unknown' && !options.within && !options.sieve) undecided.push(formatDay(day));
        return verdict;
      }),
    );
    const repeats = numbers.length - new Set(numbers).size;
    const ms = ((cpuMs() - began) / days).toFixed(1);
    console.log(
      `${name}: ${days} days, ${ms} ms a day, ${repeats} repeats, undecided: ${undecided.join(' ') || 'none'}`,
    );
    if (repeats || undecided.length) process.exitCode = 1;
  }
}
