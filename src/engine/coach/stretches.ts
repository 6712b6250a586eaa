/** The moves that lead from the position after `from` moves to the one after `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  /** Infinity if these moves lost the game. */
  readonly cost: number;
}

export const MOST_STRETCHES = 3;
/** The longest stretch: few enough moves for a player to compare with the better line. */
const MOST_MOVES = 6;
/**
 * The highest cost of a slip: a move that can be taken back costs two at most. A costlier move is reported alone.
 */
const MOST_FOR_SLIP = 2;

const isSlip = (cost: number): boolean => cost > 0 && cost <= MOST_FOR_SLIP;

/** Slips belong together while at most one sound move comes between them. */
function stretchFrom(costs: readonly number[], from: number): Stretch {
  let to = from + 1;
  let cost = costs[from];
  for (let next = to; isSlip(costs[from]) && next <= to + 1 && next < from + MOST_MOVES; next++) {
    if (costs[next] === 0) continue;
    if (!isSlip(costs[next])) break;
    cost += costs[next];
    to = next + 1;
  }
  return { from, to, cost };
}

/** Costliest first. None overlaps another, and each begins and ends with a costly move. */
export function costliestStretches(costs: readonly number[]): Stretch[] {
  const chosen: Stretch[] = [];
  const candidates = costs.flatMap((cost, from) =>
    cost > 0 && cost < Infinity ? stretchFrom(costs, from) : [],
  );
  for (const stretch of candidates.sort((a, b) => b.cost - a.cost)) {
    const isApart = chosen.every(({ from, to }) => stretch.to <= from || to <= stretch.from);
    if (isApart && chosen.length < MOST_STRETCHES) chosen.push(stretch);
  }
  return chosen;
}
