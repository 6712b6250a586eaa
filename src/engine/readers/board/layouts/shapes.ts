import { type Card, DECK } from '../../../rules/card.js';
import { dealtTo } from '../../../rules/deal.js';
import { cascadesOf } from '../../../rules/pile.js';
import { type Rules, stacksOn } from '../../../rules/rules.js';
import type { Contender } from '../fit.js';
import { type Line, usualSpacing } from '../lines.js';
import type { Fault } from '../problem.js';

/** One cascade a line, or rows as they look on screen. */
export type Layout = 'cascades' | 'rows';

export type Cascades = readonly (readonly Card[])[];

/** For each row, the column of each token, or -1 for one that is in none. */
export type Columns = readonly (readonly number[])[];

/** One way to read a tableau. */
export interface Arrangement extends Contender {
  readonly layout: Layout;
  readonly cascades: Cascades;
  /** Set where rows had their gaps closed up, and this deal put them back. */
  readonly dealNumber?: number;
  /** This reading takes the playable card to be written first. */
  readonly isBackwards?: boolean;
  /** Why the layout's reader declines. The cascades are then as much as it could place. */
  readonly fault?: Fault;
}

/** The number of cards on each line of a fresh deal. */
export function freshShapes(rules: Rules): Record<Layout, number[]> {
  const cascades = cascadesOf(rules).map(
    (pile) => DECK.filter((dealt) => dealtTo(rules, dealt) === pile).length,
  );
  const rows = Array.from(
    { length: cascades[0] },
    (_, depth) => cascades.filter((height) => height > depth).length,
  );
  return { cascades, rows };
}

const lengthsOf = (lines: readonly Line[]): number[] =>
  lines.map(({ cards }) => cards.length).filter(Boolean);

export const isFresh = (lines: readonly Line[], layout: Layout, rules: Rules): boolean =>
  `${lengthsOf(lines)}` === `${freshShapes(rules)[layout]}`;

/** Whether no length is greater than the one before. */
export const tapers = (lengths: readonly number[]): boolean =>
  !lengths.some((length, index) => length > lengths[index - 1]);

/** Whether the lines could be rows: wherever the gaps are, no row has more cards than the one above it. */
export function couldBeRows(lines: readonly Line[], rules: Rules): boolean {
  const lengths = lengthsOf(lines);
  return lengths[0] <= rules.cascades && tapers(lengths);
}

/** The lines in which a card's worth of room, or a field, is left empty before a token. */
export function linesWithHoles(lines: readonly Line[]): Line[] {
  const spacing = usualSpacing(lines);
  // The text's first line is often trimmed, and shows no margin.
  const indented = lines.filter(({ tokens, span }) => tokens.length && span.line > 1);
  const margin = Math.min(...indented.map(({ tokens }) => tokens[0].spaces));
  const firstField = Math.min(...indented.map(({ tokens }) => tokens[0].field));
  return lines.filter(({ tokens }) =>
    tokens.some(({ spaces, field }, index) =>
      index
        ? spaces > spacing + 2 || field > tokens[index - 1].field + 1
        : spaces > margin + 2 || field > firstField,
    ),
  );
}

const MOST_CARDS_IN_A_PUZZLE = 26;

/** A puzzle has two cards or more on every cascade. A game that has come so far has nearly always cleared one. */
export const isLikePuzzle = (cascades: Cascades): boolean =>
  cascades.flat().length <= MOST_CARDS_IN_A_PUZZLE && cascades.every((cards) => cards.length > 1);

/**
 * Whether play could reach these cascades: any card deeper than the deal reaches must stack on the one under it.
 */
export function isReachable(cascades: Cascades, rules: Rules): boolean {
  const dealt = freshShapes(rules).cascades;
  return cascades.every((cards, pile) =>
    cards.every((card, depth) => depth < dealt[pile] || stacksOn(rules, card, cards[depth - 1])),
  );
}
