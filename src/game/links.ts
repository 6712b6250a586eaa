// Intents for a challenge link. features/challenge reads the token, and these put its game on the table.
import type { Game } from '../engine/game.js';
import type { Library } from '../storage/library.js';
import type { Message } from '../engine/message.js';
import type { Solver } from '../engine/solver-task.js';
import { open, refuse } from './dealing.js';
import type { Request } from './request.js';
import { type Challenge, isDealing, type Snapshot, type State, type World } from './state.js';
import { saveOther } from './table.js';

/** What a token leads to. With no request, the attributes choose the game. */
export interface OpenedLink {
  readonly request?: Request;
  readonly challenge?: Challenge;
  /** To be saved, so that a reload knows that the link has been opened. */
  readonly receipt?: Game;
  readonly problem?: Message;
}

export interface LinkContext {
  /** Its pending request is that of the attributes. */
  readonly snapshot: Snapshot;
  readonly library: Pick<Library, 'load' | 'gamesOf' | 'nextStamp'>;
  readonly solve: Solver;
}

export const links = {
  /** `usual` is what the attributes ask for. */
  followLink(state: State, world: World, { token, usual }: { token: string; usual: Request }): State {
    const next = open({ ...state, expectsRequest: false }, world, usual, 'request');
    return { ...next, pending: { ...next.pending!, token, isUsualDue: !state.game || isDealing(state) } };
  },

  linkOpened(state: State, world: World, { request, challenge, receipt, problem }: OpenedLink): State {
    const { token, request: usual, isUsualDue } = state.pending!;
    const refusal = problem && { attribute: 'links', value: token, problems: [problem] };
    const next = {
      ...(receipt ? saveOther(state, receipt) : state),
      lastChallenge: challenge ?? state.lastChallenge,
    };
    if (request || isUsualDue) return open(next, world, request ?? usual, 'request', refusal);
    return refusal ? refuse({ ...next, pending: undefined }, refusal) : { ...next, pending: undefined };
  },
};
