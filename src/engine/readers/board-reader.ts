// The text is cut into tokens, and its lines are shared in every possible way among the cells, the foundations and
// the tableau (splits/). Each layout's reader then accounts for a tableau or declines (layouts/). If the readings
// that remain agree, that is the position. If they differ, there is a doubt. If none remains, the nearest complains.
// There is a doubt too where the cards themselves fit another reading clearly better (rivals.ts).
import type { Card } from '../rules/card.js';
import { cellsOf, homeOf, type Pile } from '../rules/pile.js';
import { emptyPiles, type Position } from '../rules/position.js';
import { type Rules, STANDARD } from '../rules/rules.js';
import { formatBoard } from '../rules/text/board-writer.js';
import { countCellsShown } from './board/cell-count.js';
import { checkDeck } from './board/deck.js';
import { Fit, narrow } from './board/fit.js';
import { arrange } from './board/layouts/index.js';
import { BURIED_FIRST } from './board/layouts/backwards.js';
import { type Arrangement, type Cascades, isReachable, type Layout } from './board/layouts/shapes.js';
import { readLines } from './board/lines.js';
import { type BoardProblem, type Fault, fault, type Span } from './board/problem.js';
import { findLikelier } from './board/rivals.js';
import { findSplits } from './board/splits/index.js';
import type { Split } from './board/splits/split.js';
import { cardsIn } from './board/tokens.js';
import { looksLikeMoves } from './text-kind.js';

export type { BoardProblem, Layout, Span };

/** One position that a text can mean. */
export interface Reading {
  /** Names this way of reading, and stays the same while the text is edited. */
  readonly id: string;
  readonly position: Position;
  readonly layout: Layout;
  /** This reading takes a line without a label for the cells or the foundations. */
  readonly takesLine: boolean;
  /** This reading takes the playable card to be written first. */
  readonly isBackwards?: boolean;
  /** Set where rows had their gaps closed up, and this deal put them back. */
  readonly dealNumber?: number;
}

/** With a `doubt`, the position is a guess: show it and ask, or refuse it with the doubt. */
export interface BoardRead {
  readonly position: Position;
  readonly layout: Layout;
  readonly doubt?: BoardProblem;
  /** The likeliest first, which is `position`. */
  readonly readings: readonly Reading[];
}

export interface BoardRefused {
  readonly problems: readonly BoardProblem[];
  /** Where in the text the problems are. */
  readonly spans: readonly Span[];
  /** The cards that could be placed, each once. */
  readonly partial: Position;
}

/** What the caller knows of a board, and need not be asked. */
export interface Known {
  /** The cascades run as they are written. */
  readonly order?: boolean;
  /** The rules' number of cells was chosen, and is no mere default. */
  readonly cells?: boolean;
}

/** A split, and one way to read its tableau. */
interface Candidate extends Arrangement {
  readonly split: Split;
}

const MOST_BYTES = 64_000;
/** With more cards wrong than this, a text is too far from any board to be read in any but the plainest way. */
const NEAR = 8;

const refuse = (faults: readonly Fault[], partial: Position): BoardRefused => ({
  problems: faults.map(({ problem }) => problem),
  spans: faults.flatMap(({ spans }) => spans),
  partial,
});

function positionOf({ cells, home }: Split, cascades: Cascades, rules: Rules): Position {
  const piles = emptyPiles();
  const placed = new Set<Card>();
  const place = (card: Card | undefined, pile: Pile): void => {
    if (card === undefined || placed.has(card)) return;
    piles[pile].push(card);
    placed.add(card);
  };
  for (const card of cardsIn(home).sort((one, other) => one - other)) place(card, homeOf(card));
  cellsOf(rules).forEach((pile, index) => place(cells[index]?.card, pile));
  cascades.forEach((cards, pile) => cards.forEach((card) => place(card, pile)));
  return { rules, piles };
}

/** The readings that cannot be ruled out: first among those of each split, and then across the splits. */
function findCandidates(splits: readonly Split[], rules: Rules, asked?: Layout): Candidate[] {
  const canBeReached = ({ cascades }: Arrangement): boolean => !!asked || isReachable(cascades, rules);
  const keepBest = <Each extends Arrangement>(all: readonly Each[]): Each[] => {
    const isSettled = all.some(({ fit }) => fit === Fit.Stated);
    const inLayout = all.filter(({ layout }) => layout === asked);
    return narrow(!isSettled && inLayout.some(({ fit }) => fit > Fit.Remote) ? inLayout : all, canBeReached);
  };
  const candidatesOf = (split: Split): Candidate[] =>
    keepBest(arrange(split.tableau, rules, true, asked).filter((way) => !way.fault))
      // A reading that is far-fetched in its split or its layout is worth a question; one that is so in both is
      // dropped.
      .filter(({ fit }) => fit > Fit.Remote || split.fit > Fit.Remote)
      .map((way) => ({ ...way, split, fit: Math.min(way.fit, split.fit) }));
  const plain = splits.filter(({ fit }) => fit === Fit.Stated).flatMap(candidatesOf);
  // No other split can compete with a stated, reachable reading, so the others are then skipped.
  const isPlain = plain.some((way) => way.fit === Fit.Stated && canBeReached(way));
  const best = keepBest([
    ...plain,
    ...splits.filter(({ fit }) => !isPlain && fit < Fit.Stated).flatMap(candidatesOf),
  ]);
  if (best.every(({ fit }) => fit === Fit.Remote)) return [];
  return best.sort((one, other) => Number(canBeReached(other)) - Number(canBeReached(one)));
}

/** Puts first the readings that the cards themselves speak for. */
function withLikelier(
  candidates: readonly Candidate[],
  rules: Rules,
  asked: Layout | undefined,
  known: Known,
): Candidate[] {
  const likelier = candidates.flatMap((way) =>
    findLikelier(way, way.split.tableau, rules, !!known.order || way.layout === asked).map((rival) => ({
      ...rival,
      split: way.split,
    })),
  );
  // A reading that was in the running anyway keeps its own doubt.
  const isNew = ({ cascades }: Candidate): boolean =>
    !candidates.some((way) => way.cascades.join('|') === cascades.join('|'));
  return [...likelier.filter(isNew), ...candidates];
}

/** What to ask about readings that differ, or about one that needs confirming. */
function doubtAbout([first, ...others]: readonly Candidate[], asked?: Layout): BoardProblem | undefined {
  const { doubt, layout, split } = first;
  const [rival] = others;
  if (!rival) return layout === asked && doubt?.key !== 'boardCascades' ? undefined : doubt;
  const otherSplit = others.find((other) => other.split !== split)?.split;
  if (otherSplit) return split.question ?? otherSplit.question;
  if (rival.layout !== layout && (!doubt || doubt.key === 'boardGaps')) return { key: 'boardAmbiguous' };
  return (
    doubt ??
    rival.doubt ?? {
      key: 'boardGaps',
      line: split.tableau.lines.find(({ cards }) => cards.length)?.span.line ?? 1,
    }
  );
}

function conclude(candidates: readonly Candidate[], rules: Rules, asked?: Layout): BoardRead {
  // Of several ways to the same position, one without a doubt counts.
  const byPosition = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const key = positionOf(candidate.split, candidate.cascades, rules).piles.join('|');
    const known = byPosition.get(key);
    if (!known || (known.doubt && !candidate.doubt)) byPosition.set(key, candidate);
  }
  const distinct = [...byPosition.values()];
  const names = distinct.map(({ layout, split, dealNumber, isBackwards }) =>
    [layout, split.question && 'line-taken', dealNumber && 'deal', isBackwards && 'backwards']
      .filter(Boolean)
      .join('-'),
  );
  const readings = distinct.map(({ layout, split, cascades, dealNumber, isBackwards }, index) => ({
    id: `${names[index]}-${names.slice(0, index + 1).filter((name) => name === names[index]).length}`,
    position: positionOf(split, cascades, rules),
    layout,
    takesLine: !!split.question,
    isBackwards,
    dealNumber,
  }));
  const [{ position, layout }] = readings;
  return { position, layout, doubt: doubtAbout(distinct, asked), readings };
}

/** Offers the number of cells that the text shows, where the rules have another. */
function withCellsShown(read: BoardRead, split: Split): BoardRead {
  const [reading] = read.readings;
  const { rules, piles } = reading.position;
  const cells = countCellsShown(split, reading.position);
  if (read.doubt || cells === undefined || cells === rules.cells) return read;
  const position = { rules: { ...rules, cells }, piles };
  const line = split.cellsLine?.span.line ?? 1;
  return {
    ...read,
    position,
    doubt: { key: 'boardCellCount', line, number: cells, allowed: rules.cells },
    readings: [{ ...reading, id: 'cells-shown', position }, reading],
  };
}

/** The complaint of the reading that came nearest: the split with the fewest faults, in its likeliest layout. */
function complain(
  checked: readonly { split: Split; faults: Fault[] }[],
  rules: Rules,
  asked?: Layout,
): BoardRefused {
  const [nearest] = checked
    .filter(({ split }, index) => !index || split.fit > Fit.Remote)
    .map(({ split, faults }) => {
      const [way] = arrange(split.tableau, rules, !faults.length, asked).filter(
        (way) => way.fit > Fit.Remote,
      );
      const partial = positionOf(split, way.cascades, rules);
      const wrong = 52 - partial.piles.flat().length + faults.flatMap(({ spans }) => spans).length;
      return {
        faults: faults.length ? faults : [way.fault ?? fault({ key: 'boardAmbiguous' })],
        partial,
        distance: faults.length && wrong + Number(!!way.fault),
      };
    })
    .filter(({ distance }, index) => !index || distance <= NEAR)
    .sort((one, other) => one.distance - other.distance);
  return refuse(nearest.faults, nearest.partial);
}

/**
 * Reads a board as other programs write it and as people type it. Where the text leaves it open, `layout` says how
 * its lines are meant; labels and the shape of a deal overrule it.
 */
export function readBoard(
  text: string,
  layout?: Layout,
  rules: Rules = STANDARD,
  known: Known = {},
): BoardRead | BoardRefused {
  const blank = { rules, piles: emptyPiles() };
  if (new TextEncoder().encode(text.slice(0, MOST_BYTES + 1)).length > MOST_BYTES) {
    return refuse([fault({ key: 'boardTooLong' })], blank);
  }
  const checked = findSplits(readLines(text), rules).map((split) => ({
    split,
    faults: checkDeck(split, rules),
  }));
  const wholeDecks = checked.flatMap(({ split, faults }) => (faults.length ? [] : split));
  const candidates = findCandidates(wholeDecks, rules, layout);
  if (candidates.length) {
    const read = conclude(withLikelier(candidates, rules, layout, known), rules, layout);
    const isDefault = !known.cells && rules.cells === STANDARD.cells;
    return isDefault ? withCellsShown(read, candidates[0].split) : read;
  }
  return looksLikeMoves(text)
    ? refuse([fault({ key: 'boardIsMoves' })], blank)
    : complain(checked, rules, layout);
}

/** A position in our own format, with a line that vouches for its order if its cards would draw a question. */
export function formatBeyondDoubt(position: Position): string {
  const text = formatBoard(position);
  const read = readBoard(text, undefined, position.rules);
  return 'doubt' in read && read.doubt ? `${text}\n${BURIED_FIRST}` : text;
}
