// How each model is trained, and under which rules. The rules take turns.
import { rulesOf, STANDARD } from '../../src/engine/rules/rules.js';
import { fewNodesObjective, fewMovesObjective } from './objectives.js';

const withCells = (variant, ...counts) => counts.map((cells) => rulesOf(variant, cells));

export const CONFIGS = {
  quick: { units: 4, rules: [STANDARD], searches: 60_000, objective: fewNodesObjective },
  short: {
    units: 16,
    rules: [STANDARD],
    searches: 40_000,
    objective: fewMovesObjective,
    width: 200,
    negatives: 20,
  },
  bakers: {
    units: 4,
    rules: withCells('bakers', 3, 4, 4, 5),
    searches: 8000,
    objective: fewMovesObjective,
    width: 24,
  },
  kings: {
    units: 4,
    rules: [rulesOf('eight-off'), rulesOf('seahaven')],
    searches: 8000,
    objective: fewMovesObjective,
    width: 24,
  },
};
