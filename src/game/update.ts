// The one way in which the state changes: a pure function of the state, an intent and what is known of the world.
import { backup } from './backup.js';
import { coach } from './coach.js';
import { dealing } from './dealing.js';
import type { Effect } from './effects.js';
import { links } from './links.js';
import { page } from './page.js';
import { panels, showPanel } from './panels.js';
import { play } from './play.js';
import type { Panel, Snapshot, State, World } from './state.js';
import { storage } from './storage.js';

/** An intent is named after the function that handles it, and carries that function's third argument. */
const HANDLERS = { ...play, ...dealing, ...coach, ...panels, ...page, ...storage, ...backup, ...links };

type Handlers = typeof HANDLERS;
type Payload<Handler> = Handler extends (state: State, world: World, payload: infer Value) => State
  ? Value
  : never;

/** The name of a panel is the intent to open it. */
export type Intent =
  | { [Type in keyof Handlers]: { readonly type: Type } & Payload<Handlers[Type]> }[keyof Handlers]
  | { readonly type: Panel };

/** The intents that carry nothing but their name, and so can be a button, a menu row or a key. */
export type BareIntent =
  | Panel
  | { [Type in keyof Handlers]: unknown extends Payload<Handlers[Type]> ? Type : never }[keyof Handlers];

export function update(
  snapshot: Snapshot,
  intent: Intent,
  world: World,
): [next: Snapshot, effects: readonly Effect[]] {
  const state = { ...snapshot, effects: [] };
  const handler = (HANDLERS as Record<string, (state: State, world: World, intent: never) => State>)[
    intent.type
  ];
  const { effects, ...next } = handler
    ? handler(state, world, intent as never)
    : showPanel(state, intent.type as Panel);
  return [next, effects];
}
