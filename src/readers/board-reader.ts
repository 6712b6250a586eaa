import { checkDeck } from './board/deck.js';
import type { Cascades } from './board/grid.js';
import { arrange, type Layout } from './board/layout.js';
import { cardsIn, isFilled, isGap, readLines, type Span } from './board/lines.js';
import { divide, isRuler, type Parts } from './board/parts.js';
import { type BoardProblem, type Fault, fault } from './board/problem.js';
import type { Card } from '../rules/card.js';
import { cellsOf, homeOf, type Pile } from '../rules/pile.js';
import { emptyPiles, type Position } from '../rules/position.js';
import { type Rules, STANDARD } from '../rules/rules.js';

export type { BoardProblem, Layout };

/** One position that a text can mean. */
export interface Reading {
  /** Names this way of reading, and stays the same while the text is edited. */
  readonly id: string;
  readonly position: Position;
  readonly layout: Layout;
  /** Set where rows had their gaps closed up, and this deal put them back. */
  readonly dealNumber?: number;
}

/** With `ambiguous`, the position is a guess: show it and ask, or refuse it with the `doubt`. */
export interface Board {
  readonly position: Position;
  readonly layout: Layout;
  readonly ambiguous: boolean;
  readonly doubt?: BoardProblem;
  /** The likeliest first, which is `position`. */
  readonly readings: readonly Reading[];
}

export interface Mark extends Span {
  readonly problem: BoardProblem;
}

export interface BadBoard {
  readonly problems: readonly BoardProblem[];
  readonly marks: readonly Mark[];
  /** The cards that could be placed, each once. */
  readonly partial: Position;
}

export type BoardReading = Board | BadBoard;

const MOST_BYTES = 64_000;

const refuse = (faults: readonly Fault[], partial: Position): BadBoard => ({
  problems: faults.map(({ problem }) => problem),
  marks: faults.flatMap(({ problem, spans }) => spans.map((span) => ({ problem, ...span }))),
  partial,
});

function positionOf({ cells, home }: Parts, cascades: Cascades, rules: Rules): Position {
  const piles = emptyPiles();
  const placed = new Set<Card | undefined>([undefined]);
  const place = (card: Card | undefined, pile: Pile) => {
    if (!placed.has(card)) piles[pile].push(card!);
    placed.add(card);
  };
  for (const card of cardsIn(home).sort((one, other) => one - other)) place(card, homeOf(card));
  cellsOf(rules).forEach((pile, index) => place(cells[index]?.card, pile));
  cascades.forEach((cards, pile) => cards.forEach((card) => place(card, pile)));
  return { rules, piles };
}

function readParts(parts: Parts, rules: Rules, asked?: Layout): BoardReading {
  const faults = checkDeck(parts, rules);
  const { ways, doubt } = arrange(parts, { rules, whole: !faults.length, asked });
  const position = positionOf(parts, ways[0].cascades, rules);
  if (!faults.length && ways[0].fault) faults.push(ways[0].fault);
  if (faults.length) return refuse(faults, position);

  let fits = 0;
  const readings = ways
    .filter((way) => !way.fault)
    .map(({ layout, cascades, dealNumber }) => ({
      id: [layout, parts.topRow && 'under-top-row', dealNumber && `fit-${++fits}`].filter(Boolean).join('-'),
      position: positionOf(parts, cascades, rules),
      layout,
      dealNumber,
    }));
  return { position: readings[0].position, layout: ways[0].layout, ambiguous: !!doubt, doubt, readings };
}

/** A row with empty places, and a blank or ruled line under it, is no cascade and no row of them. */
const standsApart = ({ topRow, body: [next] }: Parts): boolean =>
  !!topRow?.slots.some(isGap) && (!next || !isFilled(next) || isRuler(next));

/**
 * Reads a board as other programs write it and as people type it. Where the text leaves it open, `layout` says how
 * its lines are meant; labels and the shape of a deal overrule it.
 */
export function readBoard(text: string, layout?: Layout, rules: Rules = STANDARD): BoardReading {
  if (new TextEncoder().encode(text.slice(0, MOST_BYTES + 1)).length > MOST_BYTES) {
    return refuse([fault({ key: 'boardTooLong' })], { rules, piles: emptyPiles() });
  }
  const divisions = divide(readLines(text), rules);
  const results = divisions.map((parts) => readParts(parts, rules, layout));
  const [board, other] = results.filter((result) => 'position' in result);
  if (!board) return results[0];
  if (!other || standsApart(divisions[0])) return board;
  const { span } = divisions.find(({ topRow }) => topRow)!.topRow!;
  const doubt: BoardProblem = { key: 'boardTopRow', line: span.line };
  return { ...board, ambiguous: true, doubt, readings: [...board.readings, ...other.readings] };
}
