import { DECK, suitOf } from '../../../rules/card.js';
import type { Contender } from '../fit.js';
import type { Layout } from '../layouts/shapes.js';
import { isBlank, isFilled, type Line } from '../lines.js';
import type { BoardProblem } from '../problem.js';
import { asGap, cardsIn, type Token } from '../tokens.js';

/** The lines that hold the cascades, whichever way they run. */
export interface Tableau {
  /** With the blank lines, rules and marks among and next to them. */
  readonly lines: readonly Line[];
  /** The numbers over the columns, if there are any. */
  readonly header?: readonly Token[];
  /** Where the other lines of the board begin. An indent is measured from here. Before a card, there may be blanks. */
  readonly margin: Pick<Token, 'offset' | 'field' | 'card'>;
  /**
   * The writer puts blank lines between the parts of the text, so a blank first line need not be an empty cascade.
   */
  readonly isSpaced: boolean;
  /** The layout, if the source is known or a heading names it. */
  readonly said?: 'picture' | Layout;
  /** The words above and below. */
  readonly remarks: readonly Line[];
}

/** One way to share a text's lines among the cells, the foundations and the tableau. */
export interface Split extends Contender {
  /** By cell, with a hole for an empty one that is not written. */
  readonly cells: readonly Token[];
  /** The line that holds the cells, if one holds them all. */
  readonly cellsLine?: Line;
  /** One for each card that is home, written or not. */
  readonly home: readonly Token[];
  readonly tableau: Tableau;
  /** What to ask if another split fits too. Set where this split takes a line that has no label of its own. */
  readonly question?: BoardProblem;
}

/** The lines from the first filled one to the last, and outwards from there up to a label or a word. */
export function findTableau(lines: readonly Line[], isSpaced = false): Tableau {
  const belongs = (line?: Line): boolean =>
    isBlank(line) || line?.role === 'tableau' || line?.role === 'rule';
  let first = lines.findIndex(isFilled);
  let last = lines.findLastIndex(isFilled);
  while (belongs(lines[first - 1])) first--;
  while (first >= 0 && belongs(lines[last + 1])) last++;
  const holdsPlaces = ({ role }: Line): boolean => role === 'cells' || role === 'foundations';
  const above = lines.slice(0, Math.max(first, 0));
  const outside = [...above, ...lines.slice(last + 1)];
  const labelled = outside.filter(holdsPlaces);
  // Of labels side by side, the first. Of those one above another, the last: the text's first line is often trimmed.
  const { label, tokens } = labelled.find(({ span }) => span.line === labelled.at(-1)?.span.line) ?? {};
  const says = (word: RegExp): boolean =>
    above.some(({ tokens }) => tokens.some(({ text }) => word.test(text)));
  return {
    lines: first < 0 ? [] : lines.slice(first, last + 1).filter((line) => !holdsPlaces(line)),
    header: [...above.toReversed(), ...outside].find(({ role }) => role === 'header')?.tokens,
    margin: label ?? tokens?.[0] ?? { offset: 0, field: 0 },
    isSpaced:
      isSpaced || above.some((line, index) => isBlank(line) && index > 0 && !isBlank(above[index - 1])),
    remarks: outside.filter(({ role }) => role === 'prose'),
    said: says(/^\W*rows\b/i) ? 'rows' : says(/^\W*(cascades|col(umn)?s)\b/i) ? 'cascades' : undefined,
  };
}

/** A foundation's top card stands for those beneath it too, which may be written or not. */
export function readFoundations(written: readonly Token[]): Token[] {
  // Only on a foundation does a 0 mean "none yet" rather than ten.
  const tokens = written.map((token) =>
    /^\D+0$/.test(token.text) && token.card !== undefined ? asGap(token) : token,
  );
  const cards = cardsIn(tokens);
  const beneath = DECK.filter((card) => !cards.includes(card)).flatMap((card) => {
    const top = tokens.find(({ card: above = -1 }) => above > card && suitOf(above) === suitOf(card));
    return top ? { ...top, card } : [];
  });
  return [...tokens, ...beneath];
}
