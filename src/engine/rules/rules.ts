import { type Card, isRed, rankOf, suitOf } from './card.js';

export type Variant = 'freecell' | 'bakers' | 'eight-off' | 'seahaven';

/** All that differs between the games of the family. Plain data, so it can be sent to a worker. */
export interface Rules {
  readonly variant: Variant;
  readonly cascades: number;
  readonly cells: number;
  /** Which cells, counted from 0, take the last cards of the deal. */
  readonly dealtToCells: readonly number[];
  readonly builds: 'alternateColours' | 'sameSuit';
  readonly spaceTakes: 'anyCard' | 'king';
}

export const MOST_CASCADES = 10;
export const MOST_CELLS = 8;

export const STANDARD: Rules = {
  variant: 'freecell',
  cascades: 8,
  cells: 4,
  dealtToCells: [],
  builds: 'alternateColours',
  spaceTakes: 'anyCard',
};

const BAKERS: Rules = { ...STANDARD, variant: 'bakers', builds: 'sameSuit' };

const FAMILY: Record<Variant, Rules> = {
  freecell: STANDARD,
  bakers: BAKERS,
  'eight-off': { ...BAKERS, variant: 'eight-off', cells: 8, dealtToCells: [0, 2, 4, 6], spaceTakes: 'king' },
  seahaven: { ...BAKERS, variant: 'seahaven', cascades: 10, dealtToCells: [1, 2], spaceTakes: 'king' },
};

export const VARIANTS = Object.keys(FAMILY) as readonly Variant[];

/** Whether the variant's deal puts cards in cells, so that their number cannot change. */
export const hasFixedCells = (variant: Variant): boolean => FAMILY[variant].dealtToCells.length > 0;

export const rulesOf = (variant: Variant, cells = FAMILY[variant].cells): Rules => ({
  ...FAMILY[variant],
  cells,
});

/** Equal for equal rules, such as `freecell-4`. */
export const rulesKey = ({ variant, cells }: Pick<Rules, 'variant' | 'cells'>): string =>
  `${variant}-${cells}`;
export const isStandard = (rules: Rules): boolean => rulesKey(rules) === rulesKey(STANDARD);

export const stacksOn = ({ builds }: Rules, card: Card, below: Card): boolean =>
  rankOf(card) + 1 === rankOf(below) &&
  (builds === 'sameSuit' ? suitOf(card) === suitOf(below) : isRed(card) !== isRed(below));

export const fillsSpace = ({ spaceTakes }: Rules, card: Card): boolean =>
  spaceTakes === 'anyCard' || rankOf(card) === 13;
