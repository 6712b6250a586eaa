// A model's weights as real numbers, and gradient descent on them.
import { Model, MOST_WEIGHT, ZERO_CODE } from '../../src/engine/solver/model/model.js';
import { describeMove, MOVE_FEATURES, moveFeatures } from '../../src/engine/solver/model/move-features.js';
import { listMoves, moves } from '../../src/engine/solver/moves.js';
import {
  describePosition,
  POSITION_FEATURES,
  positionFeatures,
} from '../../src/engine/solver/model/position-features.js';
import { analyseBoard } from '../../src/engine/solver/analysis.js';

/** A move that costs this much more is taken to be e times less likely to be the right one. */
const TEMPERATURE = 8;

/** A steady pull towards zero, so that weights that do no work take no room in the script. */
const L1_PENALTY = 0.003;

const signOf = (unit) => (unit % 2 ? -1 : 1);
const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));

export class Trainer {
  #units;
  /** The move features' weights, then each position feature's weights for all units. */
  #weights;
  /** Gradients are taken at the weights as they will ship. */
  #rounded;
  #gradient;
  #momentum;
  #variance;
  #steps = 0;

  /** A new model just counts features, which is close to counting runs, and wins enough to learn from. */
  constructor(units, random) {
    this.#units = units;
    const zeros = () => new Float32Array(MOVE_FEATURES + POSITION_FEATURES * units);
    this.#weights = zeros().map((_, i) =>
      i < MOVE_FEATURES
        ? 0
        : 3 * (random() - 0.5) + (signOf(i - MOVE_FEATURES) > 0 ? 6 / Math.sqrt(units) : 0),
    );
    this.#rounded = this.#weights.map(Math.round);
    this.#gradient = zeros();
    this.#momentum = zeros();
    this.#variance = zeros();
  }

  /** The weights as `Model` reads them. */
  get text() {
    const weights = [...this.#rounded.subarray(0, MOVE_FEATURES)];
    for (let unit = 0; unit < this.#units; unit++) {
      for (let feature = 0; feature < POSITION_FEATURES; feature++) {
        weights.push(this.#rounded[this.#rowOf(feature) + unit]);
      }
    }
    return String.fromCharCode(...weights.map((weight) => weight + ZERO_CODE));
  }

  set text(text) {
    if (text.length !== this.#weights.length)
      throw new Error('The features have changed: tune with --fresh.');
    const weights = Array.from(text, (character) => character.charCodeAt(0) - ZERO_CODE);
    this.#weights.set(weights.splice(0, MOVE_FEATURES));
    weights.forEach((weight, i) => {
      this.#weights[this.#rowOf(i % POSITION_FEATURES) + Math.floor(i / POSITION_FEATURES)] = weight;
    });
    this.#rounded.set(this.#weights);
  }

  get model() {
    return new Model(this.text);
  }

  /**
   * Makes the move from a node's parent to it cheaper than the other moves there and at the nodes of `negatives`.
   * `alsoRight` maps such a node to a move of its own that was right too. Returns the loss.
   */
  preferMove(tree, node, negatives, alsoRight) {
    const parent = tree.parentOf(node);
    const passes = [];
    const options = [];
    for (const from of new Set([parent, ...negatives])) {
      const pass = this.#forward(tree, from);
      passes.push(pass);
      for (let i = listMoves(); i--;) {
        if (from !== parent && alsoRight?.get(from) === moves[i]) continue;
        const features = [];
        let cost = pass.cost;
        for (let j = describeMove(moves[i], tree.moveTo(from)); j--;) {
          features.push(moveFeatures[j]);
          cost += this.#rounded[moveFeatures[j]];
        }
        options.push({ pass, features, cost, isRight: from === parent && moves[i] === tree.moveTo(node) });
      }
    }
    const cheapest = options.reduce((least, { cost }) => Math.min(least, cost), Infinity);
    const odds = options.map(({ cost }) => Math.exp((cheapest - cost) / TEMPERATURE));
    const allOdds = odds.reduce((sum, value) => sum + value);
    options.forEach(({ pass, features, isRight }, i) => {
      const slope = Number(isRight) - odds[i] / allOdds;
      pass.slope += slope;
      for (const feature of features) this.#gradient[feature] += slope;
    });
    for (const pass of passes) this.#backward(pass);
    return -Math.log(odds[options.findIndex(({ isRight }) => isRight)] / allOdds);
  }

  /** Draws a node's cost towards a target. */
  pullCost(tree, node, target, strength) {
    const pass = this.#forward(tree, node);
    pass.slope = strength * clamp((pass.cost - target) / TEMPERATURE, 40);
    this.#backward(pass);
  }

  /** One step of Adam over the gradients gathered since the last. */
  step(rate) {
    const [weights, gradient, momentum, variance] = [
      this.#weights,
      this.#gradient,
      this.#momentum,
      this.#variance,
    ];
    const biasCorrection = 1 - 0.998 ** ++this.#steps;
    for (let i = 0; i < weights.length; i++) {
      momentum[i] += 0.1 * (gradient[i] - momentum[i]);
      variance[i] += 0.002 * (gradient[i] * gradient[i] - variance[i]);
      weights[i] -= Math.sign(weights[i]) * rate * L1_PENALTY;
      weights[i] = clamp(
        weights[i] - (rate * momentum[i]) / (Math.sqrt(variance[i] / biasCorrection) + 0.01),
        MOST_WEIGHT,
      );
      this.#rounded[i] = Math.round(weights[i]);
    }
    gradient.fill(0);
  }

  #rowOf(feature) {
    return MOVE_FEATURES + feature * this.#units;
  }

  #forward(tree, node) {
    tree.load(node);
    analyseBoard();
    const [units, weights] = [this.#units, this.#rounded];
    const rows = [];
    const sums = new Array(units).fill(0);
    for (let i = describePosition(); i--;) {
      const row = this.#rowOf(positionFeatures[i]);
      rows.push(row);
      for (let unit = 0; unit < units; unit++) sums[unit] += weights[row + unit];
    }
    const cost =
      sums.reduce((total, sum, unit) => total + signOf(unit) * Math.max(sum, 0), 0) / Math.sqrt(this.#units);
    return { rows, sums, cost, slope: 0 };
  }

  #backward({ rows, sums, slope }) {
    if (Math.abs(slope) < 0.001) return;
    const gradient = this.#gradient;
    for (let unit = 0; unit < sums.length; unit++) {
      if (sums[unit] <= 0) continue;
      const share = (signOf(unit) * slope) / Math.sqrt(this.#units);
      for (const row of rows) gradient[row + unit] += share;
    }
  }
}
