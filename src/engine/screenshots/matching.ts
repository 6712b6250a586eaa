export interface Matching {
  readonly total: number;
  /** The column of each row. */
  readonly columns: readonly number[];
}

/** Gives each row a column of its own at the least total cost, by the Hungarian method. Costs are finite. */
export function cheapestMatching(costs: readonly (readonly number[])[]): Matching {
  const width = costs[0]?.length ?? 0;
  const rowPrices = new Float64Array(costs.length);
  const columnPrices = new Float64Array(width + 1);
  // The extra column holds the row that is being added.
  const rows = new Int32Array(width + 1).fill(-1);
  const previous = new Int32Array(width);
  const slack = new Float64Array(width);
  const isVisited = new Uint8Array(width + 1);
  for (let added = 0; added < costs.length; added++) {
    let column = width;
    rows[column] = added;
    slack.fill(Infinity);
    isVisited.fill(0);
    while (rows[column] >= 0) {
      isVisited[column] = 1;
      const row = rows[column];
      let nearest = -1;
      for (let other = 0; other < width; other++) {
        if (isVisited[other]) continue;
        const cost = costs[row][other] - rowPrices[row] - columnPrices[other];
        if (cost < slack[other]) {
          slack[other] = cost;
          previous[other] = column;
        }
        if (nearest < 0 || slack[other] < slack[nearest]) nearest = other;
      }
      const change = slack[nearest];
      for (let other = 0; other <= width; other++) {
        if (isVisited[other]) {
          rowPrices[rows[other]] += change;
          columnPrices[other] -= change;
        } else slack[other] -= change;
      }
      column = nearest;
    }
    for (; column !== width; column = previous[column]) rows[column] = rows[previous[column]];
  }
  const columns = costs.map((_, row) => rows.indexOf(row));
  return { columns, total: columns.reduce((total, column, row) => total + costs[row][column], 0) };
}
