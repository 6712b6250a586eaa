import type { PackedMove } from '../board.js';
import { atLeastZero } from '../branchless.js';
import { describeMove, MOVE_FEATURES, moveFeatures } from './move-features.js';
import { describePosition, POSITION_FEATURES, positionFeatures } from './position-features.js';

/** Weights are written one character each, as their distance from this character code. */
export const ZERO_CODE = 66;
export const MOST_WEIGHT = 25;

// A double holds whole numbers of 52 bits exactly, so one addition serves four units of 13 bits each.
const LANE = 2 ** 13;
const HALF = LANE * LANE;
/** Each lane starts at the middle of its range, so that a negative sum does not borrow from its neighbour. */
const MIDPOINTS = (LANE / 2) * (1 + LANE) * (1 + HALF);

/** Two lanes: a unit that raises the cost while it is positive, and one that lowers it. */
const pairCost = (lanes: number): number =>
  atLeastZero((lanes & (LANE - 1)) - LANE / 2) - atLeastZero((lanes >> 13) - LANE / 2);

function quadCost(lanes: number): number {
  const high = (lanes / HALF) | 0;
  return pairCost(high) + pairCost((lanes - high * HALF) | 0);
}

/**
 * Guesses how far the analysed board is from a win, with one layer of rectified units, and what each move
 * would add to that, with a plain sum. All sums are of whole numbers, so every device gets the same ones.
 */
export class Model {
  readonly #moveWeights: Int32Array;
  /** For each block of eight units, two doubles for each feature. */
  readonly #unitWeights: Float64Array;
  /** A position's cost is its units' sum divided by this. */
  readonly #scale: number;

  /** `text` holds the weights of the move features, and then of the position features for each of 4 or 16 units. */
  constructor(text: string) {
    const weightAt = (index: number): number => text.charCodeAt(index) - ZERO_CODE;
    const units = (text.length - MOVE_FEATURES) / POSITION_FEATURES;
    this.#scale = Math.sqrt(units);
    this.#moveWeights = new Int32Array(MOVE_FEATURES).map((_, feature) => weightAt(feature));
    const packed = (this.#unitWeights = new Float64Array(2 * POSITION_FEATURES * Math.ceil(units / 8)));
    for (let unit = units; unit--;) {
      for (let feature = 0; feature < POSITION_FEATURES; feature++) {
        const slot = ((unit >> 3) * POSITION_FEATURES + feature) * 2 + ((unit >> 2) & 1);
        packed[slot] = packed[slot] * LANE + weightAt(MOVE_FEATURES + unit * POSITION_FEATURES + feature);
      }
    }
  }

  positionCost(): number {
    const weights = this.#unitWeights;
    const features = positionFeatures;
    const length = describePosition();
    let cost = 0;
    for (let block = 0; block < weights.length; block += 2 * POSITION_FEATURES) {
      let first = MIDPOINTS;
      let second = MIDPOINTS;
      for (let i = 0; i < length; i++) {
        const slot = block + 2 * features[i];
        first += weights[slot];
        second += weights[slot + 1];
      }
      cost += quadCost(first) + quadCost(second);
    }
    return (cost / this.#scale) | 0;
  }

  moveCost(move: PackedMove, previous: PackedMove): number {
    const weights = this.#moveWeights;
    const features = moveFeatures;
    let cost = 0;
    for (let i = describeMove(move, previous); i--;) cost += weights[features[i]];
    return cost;
  }
}
