import { type Cascades, FRESH, isFilled, type Layout, readCascades, readRows } from './board-layout.js';
import { isUnreadable, type Line, readLines } from './board-lines.js';
import { type Card, DECK, formatCard, suitOf } from '../card.js';
import { cellsOf, homeOf } from '../pile.js';
import { emptyPiles, type Position } from '../position.js';
import { type Rules, STANDARD } from '../rules.js';

export type { Layout };

/** Why a text is not a board. `key` names the sentence that says so; the rest fills it in. */
export type BoardProblem =
  | { key: 'boardTooLong' | 'boardEmpty' | 'boardAmbiguous' | 'boardCascades' }
  | { key: 'boardShortLine' | 'boardCells' | 'boardRow'; line: number }
  | { key: 'boardUnreadable'; line: number; text: string }
  | { key: 'boardDoubled'; line: number; again: number; text: string }
  | { key: 'boardMissing'; cards: string[] };

/**
 * With `ambiguous`, the other layout gives another position. Unless the caller named a layout, this one is
 * then a guess: show it with a way to switch, or refuse it with `boardAmbiguous`.
 */
export type BoardReading =
  { position: Position; layout: Layout; ambiguous: boolean } | { problems: BoardProblem[] };

const MOST_BYTES = 64_000;
const MOST_PROBLEMS = 8;

const refuse = (problem: BoardProblem): BoardReading => ({ problems: [problem] });

/** A foundation is written as its top card, which stands for those beneath it too. */
const cardsOn = ({ kind, cards }: Line): readonly Card[] =>
  kind === 'foundations'
    ? cards.flatMap((top) => DECK.filter((card) => card <= top && suitOf(card) === suitOf(top)))
    : cards;

function checkDeck(lines: readonly Line[]): BoardProblem[] {
  const problems: BoardProblem[] = [];
  const seenOn: number[] = [];
  for (const line of lines) {
    const { number } = line;
    for (const { text } of line.slots.filter(isUnreadable)) {
      problems.push({ key: 'boardUnreadable', line: number, text });
    }
    for (const card of cardsOn(line)) {
      if (!seenOn[card]) seenOn[card] = number;
      else problems.push({ key: 'boardDoubled', line: seenOn[card], again: number, text: formatCard(card) });
    }
  }
  problems.splice(MOST_PROBLEMS);
  const cards = DECK.filter((card) => !seenOn[card]).map(formatCard);
  if (cards.length) problems.push(seenOn.length ? { key: 'boardMissing', cards } : { key: 'boardEmpty' });
  return problems;
}

/** No row is longer than the one above it. */
const taper = (lengths: number[]): boolean => !lengths.some((length, index) => length > lengths[index - 1]);

const heights = (cascades: Cascades): number[] => cascades.map((cards) => cards.length);

/** `lines` hold the cascades, and the rest of the deck is in `topRow`. */
function arrange(lines: readonly Line[], topRow: Position, asked?: Layout): BoardReading {
  const filled = lines.filter(isFilled);
  const lengths = heights(filled.map(({ cards }) => cards));
  const evident = filled.some(({ kind }) => kind)
    ? 'cascades'
    : (['cascades', 'rows'] as const).find((layout) => `${lengths}` === `${FRESH[layout]}`);
  const byLine = readCascades(lines);
  const byRow = readRows(filled, !!evident);
  const rowsFit = Array.isArray(byRow);

  // Only cascades have a blank line among them, and only rows keep to their columns across a gap.
  const hasBlank = byLine && /10+1/.test(heights(byLine).map(Math.sign).join(''));
  const hasGap = rowsFit && lengths[0] === 8 && !taper(heights(byRow));
  const likeRows = lengths[0] <= 8 && taper(lengths) && !hasBlank;
  const either = !evident && !!byLine && likeRows && !hasGap;
  if (either && !rowsFit && !asked) return refuse({ key: 'boardAmbiguous' });

  // A few short lines are more likely cascades, with the empty ones left out.
  const fillsRows = filled.length > 8 || filled[0]?.slots.length === 8;
  const layout = evident ?? asked ?? (likeRows && fillsRows ? 'rows' : 'cascades');
  const cascades = layout === 'rows' ? byRow : byLine;
  if (!cascades) return refuse({ key: 'boardCascades' });
  if (!Array.isArray(cascades)) return refuse({ key: 'boardRow', line: cascades.number });
  const ambiguous = either && rowsFit && JSON.stringify(byLine) !== JSON.stringify(byRow);
  return {
    position: { ...topRow, piles: [...cascades, ...topRow.piles.slice(cascades.length)] },
    layout,
    ambiguous,
  };
}

/** Reads a board as other programs write it and as people type it. Labels and a fresh deal overrule `layout`. */
export function readBoard(text: string, layout?: Layout, rules: Rules = STANDARD): BoardReading {
  if (new TextEncoder().encode(text.slice(0, MOST_BYTES + 1)).length > MOST_BYTES) {
    return refuse({ key: 'boardTooLong' });
  }
  const lines = readLines(text);
  const linesOf = (wanted: Line['kind']) => lines.filter(({ kind }) => kind === wanted);
  const body = lines.filter(({ kind }) => !kind || kind === 'cascade');
  const home = linesOf('foundations').flatMap(cardsOn);
  const cells = linesOf('cells').flatMap(({ slots }) => slots);

  const problems = checkDeck(lines);
  if (cells.slice(4).some(({ card }) => card !== undefined)) {
    problems.push({ key: 'boardCells', line: linesOf('cells').at(-1)!.number });
  }
  if (problems[0]?.key === 'boardMissing' && !home.length && cells.every(({ card }) => card === undefined)) {
    // A missing card has no line, but in a fresh deal it leaves one short.
    const filled = body.filter(isFilled);
    const fresh = FRESH[filled.length === 8 ? 'cascades' : 'rows'];
    const odd = filled.filter(({ cards }, index) => cards.length !== fresh[index]);
    if (odd.length === 1 && filled.length === fresh.length) {
      problems.push({ key: 'boardShortLine', line: odd[0].number });
    }
  }
  if (problems.length) return { problems };

  const piles = emptyPiles();
  cellsOf(rules).forEach((pile, index) => (piles[pile] = [cells[index]?.card ?? []].flat()));
  for (const card of home) piles[homeOf(card)].push(card);
  return arrange(body, { rules, piles }, layout);
}
