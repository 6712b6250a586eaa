// From the value in an address to its game, through the gate. It loads only when an address carries one.
import { parseDay } from '../../engine/deals/day.js';
import { dealKeyToRead } from '../chooser.js';
import { hasAll, type Permission } from '../config.js';
import { open } from '../dealing.js';
import { features } from '../features.js';
import { askHost } from '../gate.js';
import { type Request, requestDay } from '../request.js';
import { isPagesDeal } from '../rules.js';
import type { Snapshot } from '../state.js';
import { type Effect, type Tools, type Transition, withEffects } from '../transition.js';
import { isDateLink } from './carried.js';
import type { LinkReader } from './reader.js';
import { carryOn, type Following, followLink } from './steps.js';

export { phrases } from './phrases.js';

const readDate: LinkReader = async (value, { current }) => {
  const { today, config } = current();
  const day = parseDay(value);
  if (day === undefined) return { key: 'linkDamaged' };
  if (day > today) return { key: 'linkTooEarly' };
  return { request: { choice: config.choice, ...requestDay(day, today) } };
};

const readToken: LinkReader = async (value, tools) => {
  const reader = await features.find(({ opensLinks }) => opensLinks)?.module.load();
  return reader?.readLink?.(value, tools);
};

/** The page's own game is always open to a link. Any other needs what the player would need to get there. */
function permissionsForLink(snapshot: Snapshot, request: Request): Permission[] {
  const { today, config } = snapshot;
  if (isPagesDeal(snapshot, dealKeyToRead(request, today, config))) return [];
  if (request.day !== undefined) return ['archive'];
  return request.today && config.day !== undefined ? [] : ['new'];
}

/** While the host holds the link, the usual game is on the table. */
const askThenOpen =
  (following: Following, needs: readonly Permission[], openNow: Transition): Effect =>
  ({ page, current, apply }) => {
    const { link } = following;
    function isDue(): boolean {
      const { link: standing, config } = current();
      return standing?.value === link.value && standing.status !== 'open' && hasAll(config, needs);
    }
    function act(): boolean {
      // By the time of a late answer the reader may have signed in, so the link is read again with that account's games.
      const isAtOnce = current().dealing === following;
      apply(isAtOnce ? openNow : (state) => followLink(state, { ...link, status: 'granted' }));
      return true;
    }
    // In the queue of events, which waits for DOMContentLoaded, so that a deferred script's listener is asked too.
    page.events.send(() => {
      if (current().dealing !== following) return;
      page.whenListening(() => askHost(page, needs, isDue, act));
      if (current().dealing === following) apply(carryOn(following, undefined, { ...link, status: 'held' }));
    });
  };

export async function follow(following: Following, tools: Tools): Promise<void> {
  const { link } = following;
  const target = await (isDateLink(link.value) ? readDate : readToken)(link.value, tools);
  tools.apply((state, world) => {
    if (!target || 'key' in target) return carryOn(following, target)(state, world);
    const needs = permissionsForLink(state, target.request);
    if (!hasAll(state.config, needs))
      return carryOn(
        following,
        { key: 'linkNotOffered' },
        { ...link, status: 'refused', needs },
      )(state, world);
    const openNow: Transition = (later, world) =>
      open(
        { ...(target.onOpen?.(later, world) ?? later), link: { ...link, status: 'open' } },
        world,
        target.request,
        'request',
      );
    return needs.length && link.status !== 'granted'
      ? withEffects(state, askThenOpen(following, needs, openNow))
      : openNow(state, world);
  });
}
