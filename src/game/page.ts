// Intents that come from the host's page.
import { type BadInput, isBadInput } from '../engine/message.js';
import { isSameChoice } from '../engine/rules/text/choice.js';
import type { Kind } from '../storage/library.js';
import { has, hasAll, type HostConfig } from './config.js';
import { followDate, open, refuse } from './dealing.js';
import { isPermitted } from './gate.js';
import type { Asked } from './intent.js';
import { asksAnew, identify } from './page-request.js';
import { showPanel } from './panels.js';
import { type Link, type PageRequest, SETTLED } from './request.js';
import { FIRST_SNAPSHOT } from './state.js';
import { emit, saveClock } from './table.js';
import { countUp, type State, type World } from './transition.js';
import { actionNamed } from './features.js';
import { followLink } from './links/steps.js';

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

/**
 * The standing link, if it is to be followed again: in place of a deal that is due, or because `without` no longer refuses
 * it. A host that adds its listeners late starts with `without`, and then lifts it.
 */
function linkToRetry({ link, config }: State, isDealDue: boolean): Link | undefined {
  if (!link || link.status === 'held') return;
  const isLifted = link.status === 'refused' && link.needs && hasAll(config, link.needs);
  if (isDealDue || isLifted) return link.status === 'granted' ? link : { ...link, status: 'new' };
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

  /** For a change of account, or between games and puzzles. Nothing of the player's stays, and the attributes are read afresh. */
  clear(
    state: State,
    _: World,
    { kind, storageKey = state.storageKey }: { kind: Kind; storageKey?: string },
  ): State {
    const { config, present, counts, link, effects } = state;
    return { ...FIRST_SNAPSHOT, kind, config, storageKey, present, counts, link, effects };
  },

  /** Until `readAttributes` follows, the game is `dealing` and takes no moves. */
  awaitAttributes: (state: State): State =>
    state.dealing.stage === 'awaitingAttributes'
      ? state
      : { ...state, dealing: { stage: 'awaitingAttributes', interrupted: state.dealing } },

  /** Deals what the attributes ask for, if that is anything new. A link outranks them: `carried` is one that has just arrived. */
  readAttributes(
    state: State,
    world: World,
    { asked, carried }: { asked: PageRequest; carried?: string },
  ): State {
    const { request = {} } = asked;
    const identity = identify(asked.request);
    const dealing = state.dealing.stage === 'awaitingAttributes' ? state.dealing.interrupted : state.dealing;
    const isOther = identity !== identify(state.pageRequest?.request);
    // A refused attribute that is taken away leaves an empty table, which gets any game.
    const isDue = asksAnew(state, asked) || (isOther && !state.game && dealing === SETTLED);
    const next = {
      ...state,
      dealing,
      pageRequest: asked,
      notice: isOther && state.notice?.refused ? undefined : state.notice,
      link: state.link?.outranks === identity ? state.link : undefined,
    };
    if (isBadInput(request)) return isDue ? refuse({ ...next, dealing: SETTLED }, request) : next;
    const link: Link | undefined =
      carried === undefined
        ? linkToRetry(next, isDue)
        : { value: carried, outranks: identity, status: 'new' };
    if (link)
      return followLink(
        { ...next, notice: undefined },
        link,
        isDue || dealing !== SETTLED ? request : undefined,
      );
    return isDue ? open(next, world, request, 'request') : followDate(next, world);
  },

  /** The page is shown or hidden, or its network is back. Like a minute's passing, that has failed loads tried again. */
  setPresent: (state: State, world: World, { present }: { present: boolean }): State =>
    followDate({ ...countUp(present ? state : saveClock(state, world), 'minutes'), present }, world),
};

declare module './intent.js' {
  interface Intents {
    page: typeof page;
  }
}
