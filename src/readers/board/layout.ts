import { freshLines } from './deck.js';
import { type Cascades, fitToDeal, type Grid, readCascades, readRows } from './grid.js';
import { isFilled, type Line } from './lines.js';
import type { Parts } from './parts.js';
import type { BoardProblem } from './problem.js';
import { DECK } from '../../rules/card.js';
import { dealtTo } from '../../rules/deal.js';
import { findDeal } from '../../rules/find-deal.js';
import { emptyPiles } from '../../rules/position.js';
import type { Rules } from '../../rules/rules.js';

/** One cascade a line, or rows as they look on screen. */
export type Layout = 'cascades' | 'rows';

/** One way to take the lines that hold the cascades. */
export interface Arrangement extends Grid {
  readonly layout: Layout;
  readonly dealNumber?: number;
}

/** The likeliest way first. With a `doubt`, the text does not settle that it is the right one. */
export interface Arrangements {
  readonly ways: readonly Arrangement[];
  readonly doubt?: BoardProblem;
}

interface Context {
  readonly rules: Rules;
  /** Whether the board's cards make one deck. */
  readonly whole: boolean;
  readonly asked?: Layout;
}

const LAYOUTS = ['cascades', 'rows'] as const;
const EITHER: BoardProblem = { key: 'boardAmbiguous' };

/** No row is longer than the one above it. */
const taper = (lengths: number[]): boolean => !lengths.some((length, index) => length > lengths[index - 1]);
const heights = (cascades: Cascades): number[] => cascades.map((cards) => cards.length);
const same = (one: Grid, other: Grid): boolean => one.cascades.join('|') === other.cascades.join('|');

/** A deck on one line is in the order dealt, unless it is a board of cascades that has lost its line ends. */
function arrangeDeck({ cards }: Line, { rules, whole, asked }: Context): Arrangements {
  const dealt = DECK.map((index) => dealtTo(rules, index));
  const orders = { rows: dealt, cascades: [...dealt].sort((one, other) => one - other) };
  const ways = LAYOUTS.map((layout) => {
    const piles = emptyPiles();
    orders[layout].forEach((pile, index) => piles[pile].push(...cards.slice(index, index + 1)));
    return { layout, cascades: piles };
  });
  if (asked !== 'cascades') ways.reverse();
  const known = whole && ways.find(({ cascades }) => findDeal({ rules, piles: cascades }));
  return known ? { ways: [known] } : { ways, doubt: EITHER };
}

/** The first row that is short, and is not padded to show where. */
function findClosedRow(rows: readonly Line[], { cascades }: Rules): Line | undefined {
  const full = rows.find(({ slots }) => slots.length === cascades);
  return rows.find(({ slots, width }) => slots.length < cascades && !(full && width >= full.width));
}

/** Lines without labels, in a shape that no deal has. Only a `whole` deck is worth fitting to a deal. */
function weigh(
  rows: readonly Line[],
  byLine: Arrangement,
  byRow: Arrangement,
  context: Context,
): Arrangements {
  const { rules, whole, asked } = context;
  const lengths = rows.map(({ cards }) => cards.length);
  // Only cascades have an empty line among them, and only rows keep to their columns across a gap.
  const hasBlank = !byLine.fault && /10+1/.test(heights(byLine.cascades).map(Math.sign).join(''));
  const hasGap = !byRow.fault && !taper(heights(byRow.cascades));
  const fillsRow = lengths[0] === rules.cascades;
  const likeRows = lengths[0] <= rules.cascades && taper(lengths) && !hasBlank;
  const either = likeRows && !byLine.fault && !(hasGap && fillsRow) && !same(byLine, byRow);
  // Lines that are all short are more likely cascades, too few or too many of them.
  const isWide = rows[0]?.slots.length === rules.cascades || (hasGap && rows.length > rules.cascades);
  const layout = asked ?? (likeRows && isWide && !(either && byRow.fault) ? 'rows' : 'cascades');
  if (layout === 'cascades' && !either) return { ways: [byLine] };

  const closed = byRow.fault || hasGap ? undefined : findClosedRow(rows, rules);
  const fits = closed && whole && fillsRow ? fitToDeal(rows, rules) : [];
  const others = fits.filter((fit) => !same(fit, byRow)).map((fit) => ({ layout: byRow.layout, ...fit }));
  // Too few lines could be cascades only if a line end or a ruler were an empty one, which the deal outweighs.
  if (fits.length && !others.length && (!either || rows.length < rules.cascades)) return { ways: [byRow] };

  const asRows = [...others, byRow];
  const gaps: BoardProblem | undefined = closed && { key: 'boardGaps', line: closed.span.line };
  if (layout === 'cascades') return { ways: [byLine, ...asRows], doubt: EITHER };
  if (!either) return { ways: asRows, doubt: gaps };
  return { ways: [...asRows, byLine], doubt: others.length ? gaps : EITHER };
}

export function arrange({ body, isPicture }: Parts, context: Context): Arrangements {
  const { rules, whole } = context;
  const rows = body.filter(({ cards }) => cards.length);
  const lengths = rows.map(({ cards }) => cards.length);
  const isLabelled = body.some(({ kind }) => kind);
  const isDeck = lengths[0] === DECK.length || (!whole && lengths[0] > 2 * rules.cascades);
  if (isDeck && !isLabelled && body.filter(isFilled).length === 1) return arrangeDeck(rows[0], context);

  const fresh = LAYOUTS.find((layout) => `${lengths}` === `${freshLines(rules)[layout]}`);
  const byLine: Arrangement = { layout: 'cascades', ...readCascades(body, rules) };
  const byRow: Arrangement = { layout: 'rows', ...readRows(body, rules, !!fresh) };
  const evident = isLabelled ? 'cascades' : isPicture ? 'rows' : fresh;
  return evident ? { ways: [evident === 'rows' ? byRow : byLine] } : weigh(rows, byLine, byRow, context);
}
