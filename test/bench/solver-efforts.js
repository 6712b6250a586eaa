// The table of efforts, beside Freecell Solver.
import { execFileSync } from 'node:child_process';
import { unlessInstalled } from '../../scripts/programs.js';
import { deal } from '../../src/engine/rules/deal.js';
import { search } from '../../src/engine/solver/search.js';
import { cpuMs, engine } from './measure.js';
import { mean, percentile, range, sum } from './statistics.js';

const PEER = 'freecell-solver-range-parallel-solve';
const ROWS = [
  { effort: 'quick', numbers: range(1, 8000), target: '1 T' },
  { effort: 'short', numbers: range(1, 100), target: '34.5 moves, 100 T' },
  { effort: 'best', numbers: range(1, 100), target: '33.2 moves, 2000 T' },
];

/** The peer's CPU time for a deal, from the shell's account of its children. */
function peerMs() {
  const script = `${PEER} 1 8000 8000 -l lg >/dev/null && times`;
  const children = execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim().split('\n').at(-1);
  const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].map(([, m, s]) => 60 * m + Number(s));
  return (1000 * sum(seconds)) / 8000;
}

/** The engine does not tell these, but the source makes the same search. */
function nodesAndMemory(number, effort, withMemory = true) {
  // Twice, because buffers are given back a collection late.
  for (let i = 0; withMemory && i < 2; i++) globalThis.gc();
  const before = process.memoryUsage().arrayBuffers;
  let nodes = 0;
  let peak = before;
  let pauses = 0;
  for (nodes of search(deal(number), { effort })) {
    if (withMemory && ++pauses % 16 === 0) peak = Math.max(peak, process.memoryUsage().arrayBuffers);
  }
  return { nodes, megabytes: (Math.max(peak, process.memoryUsage().arrayBuffers) - before) / 1e6 };
}

function measure({ effort, numbers }) {
  const positions = numbers.map((number) => engine.deal(number));
  const began = cpuMs();
  const results = positions.map((position) => {
    const from = performance.now();
    return { moves: engine.solve(position, { effort }).moves, ms: performance.now() - from };
  });
  const ms = (cpuMs() - began) / numbers.length;
  results.forEach(({ moves }, i) => {
    if (!engine.replay(positions[i], moves).won) throw new Error(`${effort} did not win deal ${numbers[i]}.`);
  });
  return { ms, times: results.map(({ ms }) => ms), moves: mean(results.map(({ moves }) => moves.length)) };
}

/** Runs a measurement between two of the peer, and prints T, the faster of those. */
export function measureBesidePeer(run) {
  const missing = unlessInstalled(PEER, 'freecell-solver-bin');
  const before = missing ? NaN : peerMs();
  const result = run();
  const T = missing ? NaN : Math.min(before, peerMs());
  console.log(
    missing ? `T is unknown: it ${missing}.` : `T = ${T.toFixed(3)} ms: ${PEER} -l lg, deals 1-8000`,
  );
  return { T, result };
}

export function efforts() {
  const { T, result: measured } = measureBesidePeer(() => ROWS.map(measure));
  const table = {};
  ROWS.forEach(({ effort, numbers, target }, row) => {
    const { ms, times, moves } = measured[row];
    const nodes = numbers.map((number) => nodesAndMemory(number, effort, false).nodes);
    const hardest = numbers[nodes.indexOf(Math.max(...nodes))];
    const round = (value, digits) => Number(value.toFixed(digits));
    table[effort] = {
      deals: `1-${numbers.length}`,
      target,
      moves: round(moves, 2),
      'mean ms': round(ms, 2),
      'in T': round(ms / T, 2),
      'p99 ms': round(percentile(times, 0.99), 1),
      'worst ms': round(Math.max(...times), 1),
      nodes: Math.round(mean(nodes)),
      'nodes/s': Math.round(mean(nodes) / ms) * 1000,
      'peak MB': round(nodesAndMemory(hardest, effort).megabytes, 1),
    };
  });
  console.table(table);
  const { nodes, megabytes } = nodesAndMemory(2852003, 'quick');
  console.log(`The proof of deal 2852003: ${nodes} nodes, ${megabytes.toFixed(0)} MB.`);
}
