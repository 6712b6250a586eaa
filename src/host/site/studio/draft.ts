// The editor's choices as they were made, valid or not. check.ts validates them.
import { hasFixedCells, VARIANTS } from '../../../engine/rules/rules.js';
import {
  type Attribute,
  attributesOf,
  COLOURS,
  type ElementName,
  type PropertyName,
} from '../../attributes.js';
import { isOn } from '../../elements/declared-element.js';

export const PRODUCTS = ['game', 'puzzle', 'solver', 'teaser'] as const;
export type Product = (typeof PRODUCTS)[number];

/** The attribute that chooses the cards, highest rank first. With `any`, none does. */
const SOURCES = ['board', 'date', 'dealNumber', 'daily', 'any'] as const;
export type Source = (typeof SOURCES)[number];

export interface Draft {
  readonly product: Product;
  readonly source: Source;
  /** By the name of an attribute or a colour, or `height`. Those of other products stay, for when the editor returns. */
  readonly values: Readonly<Record<string, string | undefined>>;
}

export const elementOf = (product: Product): ElementName => (product === 'puzzle' ? 'game' : product);

const offeredAttributes = (element: ElementName): Attribute[] =>
  attributesOf(element).filter(({ hostOnly }) => !hostOnly);

const ALL_ATTRIBUTES = (['game', 'solver', 'teaser'] as const).flatMap(offeredAttributes);
const NAMES = new Set([...ALL_ATTRIBUTES.map(({ name }) => name), ...COLOURS, 'height']);

const nameOfSource = (source: Source): string => (source === 'dealNumber' ? 'deal-number' : source);
const isSource = (property: PropertyName): boolean => SOURCES.some((source) => source === property);

/** The ways to choose a product's cards, with the usual one first. */
export const sourcesFor = (product: Product): Source[] =>
  ({
    game: ['daily', 'date', 'dealNumber', 'any', 'board'],
    puzzle: ['daily', 'date', 'dealNumber', 'any'],
    solver: ['any', 'dealNumber', 'board'],
    teaser: ['daily'],
  })[product] as Source[];

export const sourceOf = ({ product, source }: Draft): Source =>
  sourcesFor(product).includes(source) ? source : sourcesFor(product)[0];

export const isAboutPuzzles = ({ product, values }: Draft): boolean =>
  product === 'puzzle' || (product === 'teaser' && isOn(values.puzzle));

/** Whether an attribute still has any effect, given the other choices. */
function applies({ property }: Attribute, draft: Draft): boolean {
  const { variant = 'freecell', cells = '4' } = draft.values;
  const source = sourceOf(draft);
  const isGame = !isAboutPuzzles(draft);
  if (isSource(property)) return property === source && property !== 'daily';
  switch (property) {
    case 'puzzle':
      return draft.product === 'teaser';
    case 'variant':
    case 'schedule':
      return isGame;
    case 'cells':
      return isGame && !VARIANTS.some((each) => each === variant && hasFixedCells(each));
    case 'level':
      return (
        isGame && variant === 'freecell' && cells === '4' && source !== 'dealNumber' && source !== 'board'
      );
    case 'replay':
      return source !== 'any';
    default:
      return true;
  }
}

/** The attributes that the form asks about. `daily`, and a game's `puzzle`, follow from the source and the product. */
export const askedAttributes = (draft: Draft): Attribute[] =>
  offeredAttributes(elementOf(draft.product)).filter((attribute) => applies(attribute, draft));

export const withValues = (draft: Draft, change: Draft['values']): Draft => ({
  ...draft,
  values: { ...draft.values, ...change },
});

/** A teaser starts as one for whatever was being made, and leads to that page if its address was given. */
export function withProduct(draft: Draft, product: Product): Draft {
  const { href = draft.values['share-url'] } = draft.values;
  const puzzle = product === 'teaser' && draft.product === 'puzzle' ? 'on' : undefined;
  return withValues({ ...draft, product }, product === 'teaser' ? { puzzle, href } : { puzzle });
}

/** Only the names that the form has are taken from an address. */
export function readDraft(address: URLSearchParams): Draft {
  const isFlag = (name: string): boolean =>
    ALL_ATTRIBUTES.some((each) => each.name === name && each.kind === 'flag');
  const { daily, ...values } = Object.fromEntries(
    [...address].filter(([name, value]) => NAMES.has(name) && (value || isFlag(name))),
  );
  const named = SOURCES.find((source) => nameOfSource(source) in values);
  return {
    product:
      PRODUCTS.find((product) => product === address.get('show')) ??
      (isOn(values.puzzle) ? 'puzzle' : 'game'),
    source: named ?? (isOn(daily ?? '') ? 'daily' : 'any'),
    values,
  };
}

export function writeDraft({ product, source, values }: Draft): string {
  const unused = SOURCES.filter((each) => each !== source).map(nameOfSource);
  const kept = Object.entries({
    show: product === 'game' ? undefined : product,
    daily: source === 'any' ? 'off' : undefined,
    ...Object.fromEntries(Object.entries(values).filter(([name]) => !unused.includes(name))),
  });
  return String(
    new URLSearchParams(kept.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]))),
  );
}
