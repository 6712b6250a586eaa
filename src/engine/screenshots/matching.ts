export interface Matching {
  readonly total: number;
  /** The column of each row. */
  readonly columns: readonly number[];
}

/** The state of the Hungarian method. It has one column more than the costs, for the row that is being added. */
interface Search {
  readonly rowPrices: Float64Array;
  readonly columnPrices: Float64Array;
  /** The row of each column, or -1. */
  readonly rows: Int32Array;
  /** For each column, the one before it on the cheapest path that has been found to it, and that path's cost. */
  readonly previous: Int32Array;
  readonly slack: Float64Array;
  readonly isVisited: Uint8Array;
}

/** Tries the paths through a column, whose row has these costs, and returns the nearest column not yet visited. */
function visit(search: Search, column: number, costs: Float64Array): number {
  const { rowPrices, columnPrices, rows, previous, slack, isVisited } = search;
  const rowPrice = rowPrices[rows[column]];
  isVisited[column] = 1;
  let nearest = -1;
  for (let other = 0; other < costs.length; other++) {
    if (isVisited[other]) continue;
    const cost = costs[other] - rowPrice - columnPrices[other];
    if (cost < slack[other]) {
      slack[other] = cost;
      previous[other] = column;
    }
    if (nearest < 0 || slack[other] < slack[nearest]) nearest = other;
  }
  return nearest;
}

function reprice({ rowPrices, columnPrices, rows, slack, isVisited }: Search, change: number): void {
  for (let column = 0; column < rows.length; column++) {
    if (isVisited[column]) {
      rowPrices[rows[column]] += change;
      columnPrices[column] -= change;
    } else slack[column] -= change;
  }
}

/** Finds the cheapest path to a free column, and moves each row on it along by one. */
function addRow(search: Search, costs: readonly Float64Array[], row: number): void {
  const { rows, previous, slack, isVisited } = search;
  const start = rows.length - 1;
  rows[start] = row;
  slack.fill(Infinity);
  isVisited.fill(0);
  let column = start;
  while (rows[column] >= 0) {
    column = visit(search, column, costs[rows[column]]);
    reprice(search, slack[column]);
  }
  for (; column !== start; column = previous[column]) rows[column] = rows[previous[column]];
}

/** Gives each row a column of its own at the least total cost, by the Hungarian method. Costs are finite. */
export function cheapestMatching(costs: readonly Float64Array[]): Matching {
  const width = (costs[0]?.length ?? 0) + 1;
  const search = {
    rowPrices: new Float64Array(costs.length),
    columnPrices: new Float64Array(width),
    rows: new Int32Array(width).fill(-1),
    previous: new Int32Array(width),
    slack: new Float64Array(width),
    isVisited: new Uint8Array(width),
  };
  for (let row = 0; row < costs.length; row++) addRow(search, costs, row);
  const columns = costs.map((_, row) => search.rows.indexOf(row));
  return { columns, total: columns.reduce((total, column, row) => total + costs[row][column], 0) };
}
