// Frozen: which deals suit a choice decides the dailies. Every test here is of a fact about the deal.
import { deal } from '../rules/deal.js';
import { type Rules, rulesOf } from '../rules/rules.js';
import type { Choice } from '../rules/text/choice.js';
import { LEVELS, type SolveStatus } from '../rules/verdict.js';
import type { SolverTask } from '../solver-task.js';
import type { Candidates } from './candidates.js';

const POSITIONS = 20_000;

/**
 * The sieve is a quick search that skips deals which the exact tests would refuse. It only saves time, so its
 * limits may change.
 */
const SIEVE_NODES = 5000;
const SIEVE_DEALS = 512;

function* referenceStatus(number: number, rules: Rules): SolverTask<SolveStatus> {
  return (yield { position: deal(number, rules), effort: 'quick', within: POSITIONS }).status;
}

/**
 * With two cells or fewer, some deals have too many positions for any solver in a page to decide, and a daily
 * cannot wait for a better one. So there the win must lie within reach of the reference search, which
 * always answers.
 */
function* canBeWon(number: number, rules: Rules): SolverTask<boolean> {
  if (rules.variant === 'freecell' && rules.cells <= 2)
    return (yield* referenceStatus(number, rules)) === 'solved';
  return (yield { position: deal(number, rules), effort: 'quick' }).status === 'solved';
}

/** The rules under which a suitable deal can be won, and those, if any, under which it is lost. */
function demandsOf({ rules, level }: Choice): { won: Rules; lost?: Rules } {
  if (!level) return { won: rules };
  const cells = LEVELS.indexOf(level) + 1;
  return {
    won: rulesOf('freecell', cells),
    lost: level === 'easy' ? undefined : rulesOf('freecell', cells - 1),
  };
}

/** The first candidate that suits the choice, after `passes` others that do. */
export function* findSuitable(
  choice: Choice,
  candidates: Candidates,
  attempts: number,
  passes = 0,
): SolverTask<number | undefined> {
  const { won, lost } = demandsOf(choice);
  const unwanted = lost ? 'solved' : 'unsolvable';
  for (let attempt = 0; attempt < attempts; attempt++) {
    const deals = Array.from({ length: Math.min(SIEVE_DEALS, attempts - attempt) }, (_, i) =>
      candidates(attempt + i),
    );
    const { status, skipped = 0 } = yield {
      position: deal(deals[0], lost ?? won),
      effort: 'quick',
      maxNodes: SIEVE_NODES,
      sieve: { unwanted, deals: deals.slice(1) },
    };
    attempt += skipped;
    if (status === unwanted) continue;
    const number = deals[skipped];
    if (lost && (yield* referenceStatus(number, lost)) !== 'unsolvable') continue;
    if ((yield* canBeWon(number, won)) && passes-- === 0) return number;
  }
}
