// What a framework may bind on each element.
import type { ATTRIBUTES, ElementName, PropertyName } from '../attributes.js';

/** What a prop may be, for each kind of attribute. The frameworks already know the native ones. */
interface PropTypes {
  text: string;
  flag: boolean | '' | 'true' | 'false' | 'no' | 'off' | '0';
  number: number | string;
  deal: number | string;
  theme: string;
  moves: string | readonly string[];
}

type Declared = typeof ATTRIBUTES;
type IsProp<Name extends PropertyName, Element> = Element extends Declared[Name]['on'][number]
  ? Declared[Name]['kind'] extends keyof PropTypes
    ? Name
    : never
  : never;

export type PropsOf<Element extends ElementName> = {
  -readonly [Name in keyof Declared as IsProp<Name, Element>]?:
    PropTypes[Declared[Name]['kind'] & keyof PropTypes] | null | undefined;
};

export type GameProps = PropsOf<'game'>;
export type SolverProps = PropsOf<'solver'> & { step?: number | null | undefined };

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
