// From the value in an address to its game, through the gate. It loads only when an address carries one.
import { parseDay } from '../../engine/deals/day.js';
import { LoadError } from '../../engine/lazy.js';
import type { Message } from '../../engine/message.js';
import { dealKeyToRead } from '../chooser.js';
import { has, type Permission } from '../config.js';
import { open, refuse } from '../dealing.js';
import { features } from '../features.js';
import { askHost } from '../gate.js';
import { type Dealing, type Request, SETTLED } from '../request.js';
import { isPagesDeal } from '../rules.js';
import type { Snapshot } from '../state.js';
import { type Effect, type Tools, type Transition, withEffects } from '../transition.js';
import { isDateLink } from './carried.js';
import type { LinkReader, LinkTarget } from './reader.js';

export { phrases } from './phrases.js';

type Following = Extract<Dealing, { stage: 'followingLink' }>;

const readDate: LinkReader = async (value, { current }) => {
  const { today, config } = current();
  const day = parseDay(value);
  if (day === undefined) return { key: 'linkDamaged' };
  if (day > today) return { key: 'linkTooEarly' };
  return { request: { choice: config.choice, ...(day === today ? { today: true } : { day }) } };
};

const readToken: LinkReader = async (value, tools) => {
  try {
    const reader = await features.find(({ opensLinks }) => opensLinks)?.module.load();
    return await reader?.readLink?.(value, tools);
  } catch (error) {
    if (error instanceof LoadError) return { key: 'notLoaded' };
    throw error;
  }
};

/** The page's own game is always open to a link. Any other needs what the player would need to get there. */
function permissionsForLink(snapshot: Snapshot, request: Request): Permission[] {
  const { today, config } = snapshot;
  if (isPagesDeal(snapshot, dealKeyToRead(request, today, config))) return [];
  if (request.day !== undefined) return ['archive'];
  return request.today && config.day !== undefined ? [] : ['new'];
}

/** Deals the page's usual game if that is still due, and otherwise leaves the table as it is. */
const carryOn =
  ({ value, usual }: Following, problem?: Message): Transition =>
  (state, world) => {
    const refusal = problem && { attribute: 'links', value, problems: [problem] };
    if (usual) return open(state, world, usual, 'request', refusal);
    const settled = { ...state, dealing: SETTLED };
    return refusal ? refuse(settled, refusal) : settled;
  };

/** While the host holds the link, the usual game is on the table. The link lapses once anything else is dealt. */
const askThenOpen =
  (following: Following, { request, onOpen }: LinkTarget, needs: readonly Permission[]): Effect =>
  ({ page, current, apply }) => {
    let { requests } = current().counts;
    const isDue = (): boolean =>
      current().counts.requests === requests && needs.every((word) => has(current().config, word));
    function act(): boolean {
      apply((state, world) => open(onOpen?.(state, world) ?? state, world, request, 'request'));
      return true;
    }
    if (!needs.length) return act();
    // In the queue of events, which waits for DOMContentLoaded, so that a deferred script's listener is asked too.
    page.events.send(() => {
      if (current().dealing !== following) return;
      page.whenListening(() => askHost(page, needs, isDue, act));
      if (current().dealing !== following) return;
      page.events.batch(() => {
        apply(carryOn(following));
        ({ requests } = current().counts);
      });
    });
  };

export async function follow(following: Following, tools: Tools): Promise<void> {
  const { value } = following;
  const target = await (isDateLink(value) ? readDate : readToken)(value, tools);
  tools.apply((state, world) => {
    if (!target || 'key' in target) return carryOn(following, target)(state, world);
    const needs = permissionsForLink(state, target.request);
    return needs.every((word) => has(state.config, word))
      ? withEffects(state, askThenOpen(following, target, needs))
      : carryOn(following, { key: 'linkNotOffered' })(state, world);
  });
}
