// Intents that come from the host's page.
import type { Kind } from '../storage/library.js';
import { type BadInput, isBadInput } from '../engine/message.js';
import { isSameChoice } from '../engine/rules/text/choice.js';
import type { HostConfig } from './config.js';
import { followDate, open, refuse } from './dealing.js';
import { isPermitted } from './gate.js';
import { showPanel } from './panels.js';
import type { Request } from './request.js';
import { FIRST_SNAPSHOT, type State, type World } from './state.js';
import { emit, saveClock } from './table.js';
import type { BareIntent } from './update.js';

/** Closes what `without` has just taken away. What the host opened in spite of it stays. */
function withdraw(before: State, state: State): State {
  const isTaken = (type?: BareIntent): boolean =>
    !!type && isPermitted(before, type) && !isPermitted(state, type);
  let next = isTaken(state.panel) ? showPanel(state) : state;
  if (isTaken(state.study?.kind === 'challenge' ? 'compare' : state.study?.kind))
    next = { ...next, study: undefined };
  if (!isTaken('hint')) return next;
  return {
    ...next,
    hint: undefined,
    lost: undefined,
    questions: [],
    notice: state.hint ? undefined : state.notice,
  };
}

export const page = {
  configure(
    state: State,
    _: World,
    { config, faults }: { config: HostConfig; faults: readonly BadInput[] },
  ): State {
    const askedChoice = isSameChoice(config.choice, state.config.choice) ? state.askedChoice : config.choice;
    const next = withdraw(state, { ...state, config, askedChoice });
    return faults.reduce((sum, input) => emit(sum, { type: 'invalid-input', input }), next);
  },

  /** From games to puzzles or back. Nothing of the one kind stays, so the element begins again with an empty table. */
  changeKind(state: State, _: World, { kind }: { kind: Kind }): State {
    const { config, storageKey, present, counts, effects } = state;
    return { ...FIRST_SNAPSHOT, kind, config, storageKey, present, counts, effects };
  },

  /** Until `request` follows, the game is `dealing` and takes no moves. */
  expectRequest: (state: State): State => ({ ...state, expectsRequest: true }),

  /** What the attributes ask for, if that is anything new. `isValid` is whether they can all be read. */
  request(
    state: State,
    world: World,
    { request, isValid }: { request?: Request | BadInput; isValid: boolean },
  ): State {
    const isMended = isValid && state.notice?.isAboutInput;
    const next = { ...state, expectsRequest: false, notice: isMended ? undefined : state.notice };
    if (!request) return followDate(next, world);
    return isBadInput(request)
      ? refuse({ ...next, pending: undefined }, request)
      : open(next, world, request, 'request');
  },

  setPresent: (state: State, world: World, { present }: { present: boolean }): State =>
    followDate({ ...(present ? state : saveClock(state, world)), present }, world),
};
