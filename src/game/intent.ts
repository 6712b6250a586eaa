/**
 * Every table of intents, by a name of its own. Each table adds itself to this interface where it is written. An
 * intent is named after the function that handles it, and carries that function's third argument.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Intents {}

type Payload<Handler> = Handler extends (state: never, world: never, payload: infer Value) => unknown
  ? Value
  : never;
type IntentsOf<Table> = {
  [Type in keyof Table]: { readonly type: Type } & Payload<Table[Type]>;
}[keyof Table];
type BareIntentsOf<Table> = {
  [Type in keyof Table]: unknown extends Payload<Table[Type]> ? Type : never;
}[keyof Table];

export type Intent = { [Table in keyof Intents]: IntentsOf<Intents[Table]> }[keyof Intents];

/** The intents that carry nothing but their name, and so can be a button, a menu row or a key. */
export type BareIntent = { [Table in keyof Intents]: BareIntentsOf<Intents[Table]> }[keyof Intents];

/** An intent, or just its name if it carries nothing. */
export type Asked = Intent | BareIntent;

export const intentOf = (asked: Asked): Intent =>
  (typeof asked === 'string' ? { type: asked } : asked) as Intent;

/** Returns whether the intent changed the moves of the game. */
export type Dispatch = (asked: Asked) => boolean;
