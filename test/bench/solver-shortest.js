// How many deals `shortest` proves, and at what cost beside `best`.
import { deal } from '../../src/engine/rules/deal.js';
import { rulesOf } from '../../src/engine/rules/rules.js';
import { search } from '../../src/engine/solver/search.js';
import { cpuMs, engine } from './measure.js';
import { mean, percentile, range, sum } from './statistics.js';

function timedSolve(position, effort) {
  const began = cpuMs();
  return { ...engine.solve(position, { effort }), ms: cpuMs() - began };
}

/** The engine does not tell its memory, but the source makes the same search. */
function peakMegabytes(number, variant) {
  for (let i = 0; i < 2; i++) globalThis.gc();
  const steps = search(deal(number, rulesOf(variant)), { effort: 'shortest' });
  let peak = 0;
  for (let pauses = 0; !steps.next().done; pauses++) {
    if (pauses % 64 === 0) peak = Math.max(peak, process.memoryUsage().arrayBuffers);
  }
  return peak / 1e6;
}

export function shortest(first = 1001, last = 1050, variant = 'freecell') {
  const rows = range(Number(first), Number(last)).flatMap((number) => {
    const position = engine.deal(number, { variant });
    const best = timedSolve(position, 'best');
    if (best.status !== 'solved') return [];
    const { moves, atLeast, ms } = timedSolve(position, 'shortest');
    if (!engine.replay(position, moves).won) throw new Error(`Deal ${number} was not won.`);
    console.log(
      `${number}: ${moves.length} moves, at least ${atLeast}, ${ms.toFixed(0)} ms (best: ${best.ms.toFixed(0)})`,
    );
    return { number, best, ms, length: moves.length, gap: moves.length - atLeast };
  });
  const times = rows.map(({ ms }) => ms);
  const bestMs = mean(rows.map(({ best }) => best.ms));
  const slowest = rows[times.indexOf(Math.max(...times))];
  console.table({
    won: rows.length,
    proved: rows.filter(({ gap }) => !gap).length,
    'widest gap': Math.max(...rows.map(({ gap }) => gap)),
    'moves saved on best': sum(rows.map(({ best, length }) => best.moves.length - length)),
    'mean time, in best': Number((mean(times) / bestMs).toFixed(1)),
    'median time, in best': Number((percentile(times, 0.5) / bestMs).toFixed(1)),
    'worst time, in best': Number((slowest.ms / bestMs).toFixed(1)),
    'best, ms': Math.round(bestMs),
    'peak MB of buffers': Math.round(peakMegabytes(slowest.number, variant)),
  });
}
