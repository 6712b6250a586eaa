import type { Rules } from '../../rules/rules.js';
import { Model } from './model.js';
import { bakers } from './weights/bakers.js';
import { kings } from './weights/kings.js';
import { quick } from './weights/quick.js';
import { short } from './weights/short.js';

/** scripts/tune/configs.js says how each was trained. */
export const WEIGHTS = { quick, short, bakers, kings };

type Name = keyof typeof WEIGHTS;
/** To find any win in few nodes, or to find a win of few moves. */
export type Aim = 'soon' | 'short';

const built: Partial<Record<Name, Model>> = {};

function nameFor({ builds, spaceTakes }: Rules, aim: Aim): Name {
  if (spaceTakes === 'king') return 'kings';
  if (builds === 'sameSuit') return 'bakers';
  return aim === 'short' ? 'short' : 'quick';
}

export function modelFor(rules: Rules, aim: Aim): Model {
  const name = nameFor(rules, aim);
  return (built[name] ??= new Model(WEIGHTS[name]));
}
