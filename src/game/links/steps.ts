// The two ends of following a link. follow.ts, which loads late, has what lies between.
import type { Message } from '../../engine/message.js';
import { open, refuse } from '../dealing.js';
import { type Dealing, type Link, type Request, SETTLED } from '../request.js';
import { countUp, type State, type Transition } from '../transition.js';

export type Following = Extract<Dealing, { stage: 'followingLink' }>;

export function followLink(state: State, link: Link, usual?: Request): State {
  const following: Following = { stage: 'followingLink', link, usual };
  const { dealing } = state;
  return {
    ...countUp(state, 'requests'),
    link,
    dealing: dealing.stage === 'awaitingAttributes' ? { ...dealing, interrupted: following } : following,
  };
}

/** Goes on without the link's game: deals the page's usual one if that is still due, and otherwise leaves the table as it is. */
export const carryOn =
  ({ link: { value }, usual }: Following, problem?: Message, link?: Link): Transition =>
  (state, world) => {
    const refusal = problem && { attribute: 'links', value, problems: [problem] };
    if (usual) return open({ ...state, link }, world, usual, 'request', refusal);
    const settled = { ...state, link, dealing: SETTLED };
    return refusal ? refuse(settled, refusal) : settled;
  };
