import { freshLines } from './board-deck.js';
import { type Cascades, fitToDeal, type Grid, readCascades, readRows } from './board-grid.js';
import { isFilled, type Line } from './board-lines.js';
import type { Parts } from './board-parts.js';
import type { BoardProblem } from './board-problem.js';
import { DECK } from '../card.js';
import { dealtTo } from '../deal.js';
import { findDeal } from '../find-deal.js';
import { emptyPiles } from '../position.js';
import type { Rules } from '../rules.js';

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

const LAYOUTS = ['cascades', 'rows'] as const;
const EITHER: BoardProblem = { key: 'boardAmbiguous' };

/** No row is longer than the one above it. */
const taper = (lengths: number[]): boolean => !lengths.some((length, index) => length > lengths[index - 1]);
const heights = (cascades: Cascades): number[] => cascades.map((cards) => cards.length);
const same = (one: Grid, other: Grid): boolean => one.cascades.join('|') === other.cascades.join('|');

/** A deck on one line is in the order dealt, unless it is a board of cascades that has lost its line ends. */
function arrangeDeck({ cards }: Line, rules: Rules, asked?: Layout): Arrangements {
  const places = cards.map((_, dealt) => dealtTo(rules, dealt));
  const [rows, cascades] = [places, [...places].sort((one, other) => one - other)].map((order) => {
    const piles = emptyPiles();
    order.forEach((pile, index) => piles[pile].push(cards[index]));
    return piles;
  });
  const ways: Arrangement[] = [
    { layout: 'rows', cascades: rows },
    { layout: 'cascades', cascades },
  ];
  const known = cards.length === DECK.length && ways.find((way) => findDeal({ rules, piles: way.cascades }));
  return known ? { ways: [known] } : { ways: asked === 'cascades' ? ways.reverse() : ways, doubt: EITHER };
}

/** The first row that is short without showing where, unless other rows show that gaps were kept. */
function findClosedRow(rows: readonly Line[], { cascades }: Grid): Line | undefined {
  const full = rows.find(({ slots }) => slots.length === cascades.length);
  if (!taper(heights(cascades))) return;
  return rows.find(({ slots, width }) => slots.length < cascades.length && !(full && width >= full.width));
}

/** `whole` says that the cards are one deck, so that the deal they came from can be looked for. */
export function arrange(
  { body, isPicture }: Parts,
  rules: Rules,
  whole: boolean,
  asked?: Layout,
): Arrangements {
  const count = rules.cascades;
  const rows = body.filter(({ cards }) => cards.length);
  const lengths = heights(rows.map(({ cards }) => cards));
  const isLabelled = body.some(({ kind }) => kind);
  const lineCount = body.filter(isFilled).length;
  if (lineCount === 1 && !isLabelled && lengths[0] > 2 * count && lengths[0] <= DECK.length) {
    if (!whole || lengths[0] === DECK.length) return arrangeDeck(rows[0], rules, asked);
  }

  const fresh = LAYOUTS.find((layout) => `${lengths}` === `${freshLines(rules)[layout]}`);
  const byLine: Arrangement = { layout: 'cascades', ...readCascades(body, rules) };
  const byRow: Arrangement = { layout: 'rows', ...readRows(body, rules, !!fresh) };
  const evident = isLabelled ? 'cascades' : isPicture ? 'rows' : fresh;
  if (evident) return { ways: [evident === 'rows' ? byRow : byLine] };

  // Only cascades have an empty line among them, and only rows keep to their columns across a gap.
  const hasBlank = !byLine.fault && /10+1/.test(heights(byLine.cascades).map(Math.sign).join(''));
  const hasGap = !byRow.fault && lengths[0] === count && !taper(heights(byRow.cascades));
  const likeRows = lengths[0] <= count && taper(lengths) && !hasBlank;
  const either = !byLine.fault && likeRows && !hasGap && (!!byRow.fault || !same(byLine, byRow));
  // Lines that are all short are more likely cascades, too few or too many of them.
  const fillsRows = rows[0]?.slots.length === count || (lineCount > count && !taper(heights(byRow.cascades)));
  const layout = asked ?? (likeRows && fillsRows && !(either && byRow.fault) ? 'rows' : 'cascades');

  const closed =
    likeRows && !byRow.fault && (either || layout === 'rows') ? findClosedRow(rows, byRow) : undefined;
  const fits = closed && whole && lengths[0] === count ? fitToDeal(rows, rules) : [];
  const others = fits.filter((fit) => !same(fit, byRow)).map((fit) => ({ layout: 'rows' as const, ...fit }));
  const isBorneOut = fits.length === 1 && !others.length;
  // Such rows could be cascades only by taking a line end or a ruler for an empty one.
  if (isBorneOut && (!either || rows.length < count)) return { ways: [byRow] };

  const asRows = [...others, byRow];
  const gaps: BoardProblem | undefined = closed && { key: 'boardGaps', line: closed.span.line };
  if (layout === 'cascades')
    return either ? { ways: [byLine, ...asRows], doubt: EITHER } : { ways: [byLine] };
  return either
    ? { ways: [...asRows, byLine], doubt: others.length ? gaps : EITHER }
    : { ways: asRows, doubt: gaps };
}
