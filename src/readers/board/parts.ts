import { asFoundation, isFilled, isGap, type Line, type Slot } from './lines.js';
import { DECK, suitOf } from '../../rules/card.js';
import type { Rules } from '../../rules/rules.js';

/** The lines of a board, sorted by what they hold. */
export interface Parts {
  /** By cell, with a hole for an empty one that is not written. */
  readonly cells: readonly Slot[];
  /** A slot for each card that is home, written or not. */
  readonly home: readonly Slot[];
  /** The lines that hold the cascades. */
  readonly body: readonly Line[];
  /** The line without a label that was taken for the cells and foundations. */
  readonly topRow?: Line;
  /** Freecell Solver's picture of a position, whose rows keep their gaps. */
  readonly isPicture?: boolean;
}

export const isRuler = ({ kind, number, slots }: Line): boolean =>
  !kind && !number && slots.length > 0 && slots.every(isGap);

/** A foundation's top card stands for those beneath it too, which may be written or not. */
function withCardsBeneath(slots: readonly Slot[]): Slot[] {
  const unwritten = DECK.filter((card) => !slots.some((slot) => slot.card === card));
  const beneath = unwritten.flatMap((card) => {
    const top = slots.find((slot) => slot.card! > card && suitOf(slot.card!) === suitOf(card));
    return top ? { ...top, card } : [];
  });
  return [...slots, ...beneath];
}

/** Freecell Solver leaves an empty cell blank, and ends each cell's card four characters after the one before. */
function spreadCells(slots: readonly Slot[], origin: number, count: number): readonly Slot[] {
  const cells: Slot[] = [];
  for (const slot of slots) {
    const cell = (slot.offset + slot.text.length - origin) / 4 - 1;
    if (!Number.isInteger(cell) || cell < 0 || cell >= count || cells[cell]) return slots;
    cells[cell] = slot;
  }
  return cells;
}

/** Four cells and the foundations, any further cells, and the rows, each part ruled off from the next. */
function readPicture(lines: readonly Line[], rules: Rules): Parts | undefined {
  const [top, ...rest] = lines.filter(isFilled);
  const homes = top?.slots.slice(-4) ?? [];
  const rowsAt = rest.map(isRuler).lastIndexOf(true);
  if (rowsAt < 0 || !/^H-\w+,C-\w+,D-\w+,S-\w+$/.test(homes.map(({ text }) => text).join())) return;
  // The foundations start 24 characters in, so they tell where the line began before it was trimmed.
  const cells = [...spreadCells(top.slots.slice(0, -4), homes[0].offset - 25, 4)];
  for (const line of rest.slice(0, rowsAt).filter((line) => !isRuler(line))) {
    cells.length = Math.max(cells.length, 4);
    cells.push(...spreadCells(line.slots, -1, rules.cells));
  }
  return {
    cells,
    home: withCardsBeneath(homes.map(asFoundation)),
    body: rest.slice(rowsAt),
    isPicture: true,
  };
}

/** The ways to divide a board's lines, the likeliest first. */
export function divide(lines: readonly Line[], rules: Rules): Parts[] {
  const linesOf = (wanted: Line['kind']) => lines.filter(({ kind }) => kind === wanted);
  const body = lines.filter(({ kind }) => !kind || kind === 'cascade');
  const cells = linesOf('cells').flatMap(({ label, slots }) => [
    ...(label === 'Freecells:' ? spreadCells(slots, 0, rules.cells) : slots),
  ]);
  const home = withCardsBeneath(linesOf('foundations').flatMap(({ slots }) => slots));
  const labelled = { cells, home, body };
  const topRow = body.find(isFilled);
  if (cells.length || home.length || !topRow || topRow.kind) return [labelled];

  const picture = readPicture(body, rules);
  if (picture) return [picture];
  const { slots } = topRow;
  if (slots.length !== rules.cells + 4 || isRuler(topRow)) return [labelled];
  const below = body.slice(body.indexOf(topRow) + 1);
  const unlabelled = {
    cells: slots.slice(0, -4),
    home: withCardsBeneath(slots.slice(-4).map(asFoundation)),
    body: below,
    topRow,
  };
  return slots.some(isGap) ? [unlabelled, labelled] : [labelled, unlabelled];
}
