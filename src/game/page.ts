// Intents that come from the host's page.
import { type BadInput, isBadInput } from '../engine/message.js';
import { isSameChoice } from '../engine/rules/text/choice.js';
import type { Kind } from '../storage/library.js';
import { has, type HostConfig } from './config.js';
import { followDate, open, refuse } from './dealing.js';
import { isPermitted } from './gate.js';
import type { Asked } from './intent.js';
import { asksAnew, identify } from './page-request.js';
import { showPanel } from './panels.js';
import { type PageRequest, type Request, SETTLED } from './request.js';
import { FIRST_SNAPSHOT } from './state.js';
import { emit, saveClock } from './table.js';
import { countUp, type State, type World } from './transition.js';
import { actionNamed } from './features.js';

/**
 * Closes the panel or study that `without` has just taken away. One that the host opened despite `without` stays.
 */
function withdraw(before: State, state: State): State {
  const isTaken = (asked?: Asked): boolean =>
    !!asked && isPermitted(before, asked) && !isPermitted(state, asked);
  let next = isTaken(actionNamed(state.panel)?.name) ? showPanel(state) : state;
  if (isTaken(state.study?.kind)) next = { ...next, study: undefined };
  if (isTaken(state.deferred)) next = { ...next, deferred: undefined };
  if (has(state.config, 'hint') || !has(before.config, 'hint')) return next;
  return {
    ...next,
    hint: undefined,
    lost: undefined,
    questions: [],
    notice: state.hint ? undefined : state.notice,
  };
}

const followLink = (state: State, value: string, usual?: Request): State => ({
  ...countUp(state, 'requests'),
  dealing: { stage: 'followingLink', value, usual },
});

/** Follows a refused link again when `without` is lifted, as a host does that adds its listeners late. */
function retryLink(before: State, state: State): State {
  const { dealing, notice } = state;
  const pending = 'pending' in dealing ? dealing.pending : undefined;
  const refused = pending ? pending.refusal : notice?.refused;
  const isLifted = before.config.without.some((word) => has(state.config, word));
  return isLifted && refused?.problems[0].key === 'linkNotOffered'
    ? followLink({ ...state, notice: undefined }, String(refused.value), pending?.request)
    : state;
}

export const page = {
  configure(
    state: State,
    _: World,
    { config, faults }: { config: HostConfig; faults: readonly BadInput[] },
  ): State {
    const askedChoice = isSameChoice(config.choice, state.config.choice) ? state.askedChoice : config.choice;
    const next = retryLink(state, withdraw(state, { ...state, config, askedChoice }));
    return faults.reduce((sum, input) => emit(sum, { type: 'invalid-input', input }), next);
  },

  /** For a change of account, or between games and puzzles. Nothing stays, and the attributes are read afresh. */
  clear(
    state: State,
    _: World,
    { kind, storageKey = state.storageKey }: { kind: Kind; storageKey?: string },
  ): State {
    const { config, present, counts, effects } = state;
    return { ...FIRST_SNAPSHOT, kind, config, storageKey, present, counts, effects };
  },

  /** Until `readAttributes` follows, the game is `dealing` and takes no moves. */
  awaitAttributes: (state: State): State =>
    state.dealing.stage === 'awaitingAttributes'
      ? state
      : { ...state, dealing: { stage: 'awaitingAttributes', interrupted: state.dealing } },

  /** Deals what the attributes ask for, if that is anything new. A `link` from the address outranks them. */
  readAttributes(state: State, world: World, { asked, link }: { asked: PageRequest; link?: string }): State {
    const { request = {} } = asked;
    const dealing = state.dealing.stage === 'awaitingAttributes' ? state.dealing.interrupted : state.dealing;
    const isOther = identify(asked.request) !== identify(state.pageRequest?.request);
    // A refused attribute that is taken away leaves an empty table, which gets any game.
    const isDue = asksAnew(state, asked) || (isOther && !state.game && dealing === SETTLED);
    const notice = isOther && state.notice?.refused ? undefined : state.notice;
    const next = { ...state, dealing, pageRequest: asked, notice };
    if (isBadInput(request)) return isDue ? refuse({ ...next, dealing: SETTLED }, request) : next;
    if (link !== undefined) return followLink(next, link, isDue || dealing !== SETTLED ? request : undefined);
    return isDue ? open(next, world, request, 'request') : followDate(next, world);
  },

  setPresent: (state: State, world: World, { present }: { present: boolean }): State =>
    followDate({ ...(present ? state : saveClock(state, world)), present }, world),
};

declare module './intent.js' {
  interface Intents {
    page: typeof page;
  }
}
