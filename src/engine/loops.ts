import type { Position } from './rules/position.js';
import { MOST_MOVES, type Step } from './rules/step.js';
import { type Game, playedSteps } from './game.js';

const keys = new WeakMap<Position, string>();

function keyOf(position: Position): string {
  const key = keys.get(position) ?? position.piles.join('/');
  keys.set(position, key);
  return key;
}

/** The game's moves, for `replay`. Where they pass its limit, every return to an earlier position is cut out. */
export function stepsWithinLimit(game: Game): Step[] {
  const steps = playedSteps(game);
  if (steps.length <= MOST_MOVES) return steps;
  const lastVisit = new Map(steps.map((step, index) => [keyOf(step.position), index]));
  const after = (position: Position): number => (lastVisit.get(keyOf(position)) ?? -1) + 1;
  const direct: Step[] = [];
  for (let index = after(game.start); index < steps.length; index = after(steps[index].position)) {
    direct.push(steps[index]);
  }
  return direct;
}
