// What the player may do. Buttons, rows, keys, notices and links all ask here.
import { has, type Permission } from './config.js';
import { actionNamed, actionsIn, loadedParts, type NamedAction, type Place, type Rule } from './features.js';
import { type Asked, intentOf } from './intent.js';
import type { Page } from './ports.js';
import { CORE_RULES } from './rules.js';
import type { Snapshot } from './state.js';

function ruleOf(asked: Asked): Rule {
  const { type } = intentOf(asked);
  const ofPart = () => [...loadedParts].find(({ rules }) => rules?.[type])?.rules?.[type];
  return (CORE_RULES[type] ?? actionNamed(type) ?? ofPart() ?? {}) as Rule;
}

export function permissionsFor(snapshot: Snapshot, asked: Asked): Permission[] {
  const { needs = [] } = ruleOf(asked);
  const words = typeof needs === 'function' ? needs(snapshot, intentOf(asked)) : needs;
  return words.filter((word) => word !== false);
}

/** Whether `without` leaves the intent to the player. A puzzle can always be tried again. */
export const isPermitted = (snapshot: Snapshot, asked: Asked): boolean =>
  permissionsFor(snapshot, asked).every(
    (word) => has(snapshot.config, word) || (word === 'restart' && snapshot.kind === 'puzzle'),
  );

/** Whether the player has the intent at all. If not, it has no button, row or key. */
export function isOffered(snapshot: Snapshot, asked: Asked): boolean {
  const { applies } = ruleOf(asked);
  return isPermitted(snapshot, asked) && (!applies || !!applies(snapshot, intentOf(asked)));
}

/** Whether the intent would do anything now. This is the only check on the host's own calls. */
export function isPossible(snapshot: Snapshot, asked: Asked): boolean {
  const { possible } = ruleOf(asked);
  return !possible || !!possible(snapshot);
}

export const isAvailable = (snapshot: Snapshot, asked: Asked): boolean =>
  isOffered(snapshot, asked) && isPossible(snapshot, asked);

/** The features' actions that the player can take in a place just now. */
export const availableIn = (snapshot: Snapshot, place: Place): NamedAction[] =>
  actionsIn(place).filter(({ name }) => isAvailable(snapshot, name));

/**
 * Fires `action` for each word in turn, and acts once the host has let all of them pass. That may be much later, so
 * each step is taken only while `isDue` holds. Returns what `act` did, or false if the host is holding it.
 */
export function askHost(
  page: Page,
  [name, ...rest]: readonly Permission[],
  isDue: () => boolean,
  act: () => boolean,
): boolean {
  if (!isDue()) return false;
  if (!name) return act();
  let hasProceeded = false;
  function proceed(): boolean {
    if (hasProceeded) return false;
    hasProceeded = true;
    return askHost(page, rest, isDue, act);
  }
  return page.fire('action', { name, proceed: () => void proceed() }, true) && proceed();
}
