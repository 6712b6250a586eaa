import { FEATURES } from './features.js';
import { softmax } from './numbers.js';

/** The network's classes are the 13 ranks from the ace, the four suits in the order of `SUITS`, and anything else. */
export const FIRST_SUIT = 13;
export const NOTHING = 17;
export const LAYER_SIZES = [FEATURES, 120, 60, NOTHING + 1];

/** A layer has a row for each output: a weight for each input, and then a bias. */
export type Network = readonly Float32Array[];

/** A layer as it ships. Each character is a weight, in steps from the character `ZERO_CODE`. */
export interface PackedLayer {
  readonly step: number;
  readonly weights: string;
}

export const ZERO_CODE = 66;

function unpackLayer({ step, weights }: PackedLayer): Float32Array {
  const layer = new Float32Array(weights.length);
  for (let at = 0; at < layer.length; at++) layer[at] = (weights.charCodeAt(at) - ZERO_CODE) * step;
  return layer;
}

export const unpack = (layers: readonly PackedLayer[]): Network => layers.map(unpackLayer);

function applyLayer(weights: Float32Array, inputs: Float32Array, outputs: Float32Array, floor: number): void {
  const count = inputs.length;
  // Four rows at a time, which reads each input once for all four.
  for (let output = 0; output < outputs.length; output += 4) {
    const last = outputs.length - 1;
    const a = output * (count + 1);
    const b = Math.min(output + 1, last) * (count + 1);
    const c = Math.min(output + 2, last) * (count + 1);
    const d = Math.min(output + 3, last) * (count + 1);
    let sumA = weights[a + count];
    let sumB = weights[b + count];
    let sumC = weights[c + count];
    let sumD = weights[d + count];
    for (let input = 0; input < count; input++) {
      const value = inputs[input];
      if (value === 0) continue;
      sumA += weights[a + input] * value;
      sumB += weights[b + input] * value;
      sumC += weights[c + input] * value;
      sumD += weights[d + input] * value;
    }
    outputs[output] = Math.max(floor, sumA);
    outputs[Math.min(output + 1, last)] = Math.max(floor, sumB);
    outputs[Math.min(output + 2, last)] = Math.max(floor, sumC);
    outputs[Math.min(output + 3, last)] = Math.max(floor, sumD);
  }
}

/** Each layer's values in the latest call of `classify`. Training learns from them. */
export const activations = LAYER_SIZES.map((size) => new Float32Array(size));

/** The chance of each class. */
export function classify(network: Network, features: Float32Array): number[] {
  activations[0].set(features);
  for (const [layer, weights] of network.entries()) {
    const isLast = layer === network.length - 1;
    applyLayer(weights, activations[layer], activations[layer + 1], isLast ? -Infinity : 0);
  }
  return softmax([...activations[network.length]]);
}
