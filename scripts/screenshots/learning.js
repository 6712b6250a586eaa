// Stochastic gradient descent, one example at a time.
import { activations, classify, LAYER_SIZES, ZERO_CODE } from '../../src/engine/screenshots/network.ts';
import { between, oneOf, random } from './chance.js';

const RATE = 0.012;
const DECAY = 6e-5;
/** The share of features that each step hides, so that no answer rests on one detail of a font. */
const DROPOUT = 0.08;
/** A weight ships as a whole number of steps, up to this many. The characters stay clear of quotes and backslash. */
const MOST_STEPS = 25;

const errors = LAYER_SIZES.map((size) => new Float32Array(size));
const dropped = new Float32Array(LAYER_SIZES[0]);

function learn(network, { features, label }, rate) {
  for (let at = 0; at < features.length; at++) dropped[at] = features[at] / (1 - DROPOUT);
  for (let count = 0; count < DROPOUT * features.length; count++)
    dropped[Math.floor(random() * features.length)] = 0;
  const chances = classify(network, dropped);
  // Most examples are soon easy, and would change nothing.
  if (chances[label] > 0.995) return;
  errors.at(-1).set(chances);
  errors.at(-1)[label] -= 1;
  for (let layer = network.length - 1; layer >= 0; layer--) {
    const [weights, inputs, above, below] = [
      network[layer],
      activations[layer],
      errors[layer + 1],
      errors[layer],
    ];
    below.fill(0);
    for (let output = 0; output < above.length; output++) {
      const error = above[output];
      if (error === 0) continue;
      const row = output * (inputs.length + 1);
      for (let input = 0; input < inputs.length; input++) {
        if (inputs[input] === 0) continue;
        if (layer) below[input] += error * weights[row + input];
        weights[row + input] -= rate * error * inputs[input];
      }
      weights[row + inputs.length] -= rate * error * 0.2;
    }
  }
}

export function train(samples, steps) {
  const network = LAYER_SIZES.slice(1).map((outputs, layer) => {
    const inputs = LAYER_SIZES[layer];
    return Float32Array.from(
      { length: outputs * (inputs + 1) },
      () => between(-1, 1) * Math.sqrt(3 / inputs),
    );
  });
  for (let step = 0; step < steps; step++) {
    const rate = RATE * (1 - step / steps);
    learn(network, oneOf(samples), rate);
    if (step % 1000) continue;
    for (const weights of network)
      weights.forEach((weight, at) => (weights[at] = weight * (1 - 1000 * rate * DECAY)));
  }
  return network;
}

export function pack(network) {
  return network.map((weights) => {
    const step = Number(
      (weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / MOST_STEPS).toPrecision(3),
    );
    return {
      step,
      weights: Array.from(weights, (weight) =>
        String.fromCharCode(ZERO_CODE + Math.round(weight / step)),
      ).join(''),
    };
  });
}
