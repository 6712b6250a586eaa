// What a framework may bind on each element. Written out, since a mapped type sees only what a getter returns.

type Optional<Names extends string, Value> = { [Name in Names]?: Value | null | undefined };

type SharedProps = Optional<'dealNumber' | 'cells', number | string> &
  Optional<'board' | 'variant' | 'theme', string>;

export type GameProps = SharedProps &
  Optional<'daily' | 'puzzle' | 'links', boolean | '' | 'true' | 'false'> &
  Optional<'date' | 'level' | 'timeZone' | 'schedule' | 'without' | 'defaults', string> &
  Optional<'shareUrl' | 'storageKey', string>;

export type SolverProps = SharedProps &
  Optional<'step', number> &
  Optional<'replay', string | readonly string[]>;

type KebabCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** The same props under their attributes' names: `deal-number` for `dealNumber`. */
export type Attributes<Props> = { [Name in keyof Props as KebabCase<Name & string>]: Props[Name] };

/** The types of event that an element has and a plain one has not. */
export type OwnEvent<Events> = Exclude<keyof Events, keyof HTMLElementEventMap> & string;

/** A prop for each event: `onInvalidInput` for `invalid-input`. */
export type Listeners<Events> = {
  [Type in OwnEvent<Events> as `on${PascalCase<Type>}`]?: ((event: Events[Type]) => void) | undefined;
};
