export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The value that this share of the values is below. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  new Float64Array(values).sort()[Math.floor(share * values.length)];

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** `from`, `from + 1` and so on, up to but without `to`. */
export function range(from: number, to: number): number[] {
  const values = [];
  for (let value = from; value < to; value++) values.push(value);
  return values;
}

/** The first item with the highest score. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** Turns logarithms of odds into chances that add up to 1. */
export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = sum(odds);
  return odds.map((each) => each / total);
}
