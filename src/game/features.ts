// What a feature is, and the page's list of them. docs/architecture.md shows how to write one.
import type { Game } from '../engine/game.js';
import { Lazy } from '../engine/lazy.js';
import type { PhraseKey } from '../engine/message.js';
import { addEnglish } from '../i18n/languages.js';
import type { Phrase } from '../i18n/phrase.js';
import { CORE_PERMISSIONS, type Permission } from './config.js';
import type { Intent } from './intent.js';
import type { LinkReader } from './links/reader.js';
import type { ActionName, Snapshot } from './state.js';
import type { Effect, Job, Jobs, State, World } from './transition.js';

/** When the player may have an intent. One with no rule is always allowed. */
export interface Rule<Of = Intent> {
  /** The words of `without` that take the intent away. `action` fires for each, in this order. */
  readonly needs?: readonly Permission[] | ((snapshot: Snapshot, intent: Of) => (Permission | false)[]);
  /** Whether the player has the intent at all. If not, it has no button. */
  readonly applies?: (snapshot: Snapshot, intent: Of) => unknown;
  /** Whether the intent would do anything just now, for the player or for the host. */
  readonly possible?: (snapshot: Snapshot) => unknown;
}

export type Rules = { readonly [Type in Intent['type']]?: Rule<Intent & { type: Type }> };

/** Where the screen draws the buttons that features add. */
export type Place =
  // The three groups of rows under More.
  | 'thisGame'
  | 'otherGames'
  | 'lastRow'
  | 'toolbar'
  | 'scoreboard'
  /** The scoreboard's name of the deal leads to the first action of one of these two. */
  | 'moreDeals'
  | 'moreDailies'
  | 'resultCard'
  /** Beside a saved game, which the intent carries as `saved`. */
  | 'savedGame'
  /** Beside "Your best on this deal". */
  | 'bestWin'
  /** Offered to a new player, and in How to play. */
  | 'firstVisit'
  /** In the notice of a lost game, in place of Undo. */
  | 'wayBack'
  /** The last buttons in the notice of a lost game. */
  | 'afterLoss'
  /** The last buttons in the notice of a failed try at a puzzle. */
  | 'afterFailedTry';

/** A way into a feature. Its label is the phrase of its name, unless it gives another. */
export interface Action extends Rule<never> {
  /**
   * Where the action shows the feature's `view`. A `dialog` and a `screen`, which takes the table's place, are
   * panels, and need no intent. With `study`, or without `opens`, the feature needs an intent of the action's name.
   */
  readonly opens?: 'dialog' | 'screen' | 'study';
  /** The places where the action has a button, each with its rank among the others there. */
  readonly places?: Partial<Record<Place, number>>;
  readonly label?: PhraseKey;
  /** A path of strokes on a 24-unit square. */
  readonly icon?: string;
}

/** The part of a feature that loads when it is wanted. ui/features.ts adds what it may draw. */
export interface Part {
  /** Shared parts that this one is built from. They are added first. */
  readonly uses?: readonly Part[];
  /** Parts that this one fetches itself, and that are prefetched along with it. */
  readonly loadsLater?: readonly Lazy<unknown>[];
  readonly phrases?: Readonly<Record<string, Phrase>>;
  readonly intents?: Readonly<Record<string, (state: State, world: World, intent: never) => State>>;
  /** The gate's rules for those of the part's intents that are not actions. */
  readonly rules?: Rules;
  readonly jobs?: (snapshot: Snapshot) => Jobs;
  /** What the part adds to the element's `state`. */
  readonly report?: (snapshot: Snapshot) => object;
  /** For a feature with `opensLinks`: the token that stands for a win, and the way back from one. */
  readonly writeLink?: (game: Game, snapshot: Snapshot) => string | undefined;
  readonly readLink?: LinkReader;
}

/** What is known of a feature before it loads. The first board holds these, so they stay small. */
export interface Feature<Module extends Part = Part> {
  /** The words of `without` that only this feature heeds. */
  readonly permissions?: readonly Permission[];
  /** The English of the feature's buttons. */
  readonly labels?: Readonly<Record<string, Phrase>>;
  readonly actions?: Readonly<Record<string, Action>>;
  /**
   * Besides its actions, these two load a feature. The player waits for one that is on show, but not for one that
   * is wanted.
   */
  readonly isOnShow?: (snapshot: Snapshot) => unknown;
  readonly isWanted?: (snapshot: Snapshot) => unknown;
  /** The feature reads the token in an address. */
  readonly opensLinks?: true;
  /** The feature is not prefetched. */
  readonly isRare?: true;
  /** What to do when the feature's code cannot be fetched. */
  readonly onMissing?: Effect;
  readonly module: Lazy<Module>;
}

export type NamedAction = Action & { readonly name: ActionName; readonly feature: Feature };

export const features: Feature[] = [];
const actions = new Map<string, NamedAction>();

/** The parts that have loaded, each after those that it uses. */
export const loadedParts = new Set<Part>();

export function addFeatures(added: readonly Feature[]): void {
  for (const feature of added) {
    features.push(feature);
    addEnglish(feature.labels);
    for (const [name, action] of Object.entries(feature.actions ?? {}))
      actions.set(name, { ...action, name: name as ActionName, feature });
  }
}

/** Puts a part's intents, rules, jobs and English into effect. */
export function addPart<Module extends Part>(part: Module): Module {
  if (loadedParts.has(part)) return part;
  part.uses?.forEach(addPart);
  loadedParts.add(part);
  addEnglish(part.phrases);
  return part;
}

export const lazyPart = <Module extends Part>(fetch: () => Promise<Module>): Lazy<Module> =>
  new Lazy(() => fetch().then(addPart));

/**
 * The job that fetches a part, unless it has loaded. The empty transition makes the screen and the jobs catch up.
 */
export const loadingJob = (
  key: string,
  part: Lazy<unknown>,
  isAwaited: boolean,
  onMissing?: Effect,
): Job | false =>
  !part.value && {
    key: `load ${key} ${isAwaited}`,
    isAwaited,
    async run(tools) {
      await part.load().catch((error) => {
        onMissing?.(tools);
        throw error;
      });
      tools.apply((state) => state);
    },
  };

export const actionNamed = (name?: string): NamedAction | undefined => actions.get(name ?? '');

/** The actions that have a button in a place, in order, whether or not the player has them just now. */
export const actionsIn = (place: Place): NamedAction[] =>
  [...actions.values()]
    .filter(({ places }) => places?.[place])
    .sort((a, b) => Number(a.places?.[place]) - Number(b.places?.[place]));

/** Every word that `without` takes. */
export const allPermissions = (): Permission[] => [
  ...CORE_PERMISSIONS,
  ...features.flatMap(({ permissions = [] }) => permissions),
];

/** The features that the player is looking at, or waiting to. */
export function featuresOnShow(snapshot: Snapshot): Feature[] {
  const opened = [snapshot.panel, snapshot.study?.kind].map((name) => actionNamed(name)?.feature);
  return features.filter((feature) => opened.includes(feature) || feature.isOnShow?.(snapshot));
}
