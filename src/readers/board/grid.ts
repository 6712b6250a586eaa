import { isFilled, type Line } from './lines.js';
import { isRuler } from './parts.js';
import { type Fault, fault } from './problem.js';
import type { Card } from '../../rules/card.js';
import { deal } from '../../rules/deal.js';
import { dealBeginning } from '../../rules/find-deal.js';
import { cascadesOf } from '../../rules/pile.js';
import { type Rules, stacksOn } from '../../rules/rules.js';

export type Cascades = readonly (readonly Card[])[];

/** The cascades as far as they could be read, and what was in the way. */
export interface Grid {
  readonly cascades: Cascades;
  readonly fault?: Fault;
}

/** The lines that are cascades, with the blank ones if it is certain which are among them. */
function cascadeLines(lines: readonly Line[], count: number): readonly Line[] {
  const filled = lines.filter(isFilled);
  if (filled.length > count) return filled.filter((line) => !isRuler(line));
  if (filled.length === count) return filled;
  const first = lines.indexOf(filled[0]);
  const last = lines.indexOf(filled.at(-1)!);
  if (last - first === count - 1) return lines.slice(first, last + 1);
  // One line more is only the file's last line end. Beyond that, blank lines above could be padding or piles.
  return last < count && lines.length >= count && (!first || lines.length < count + 2)
    ? lines.slice(0, count)
    : filled;
}

export function readCascades(body: readonly Line[], rules: Rules): Grid {
  const allowed = rules.cascades;
  const lines = cascadeLines(body, allowed);
  const firstNumber = lines.some(({ number }) => number === 0) ? 0 : 1;
  const placed: Line[] = [];
  let trouble =
    lines.length === allowed ? undefined : fault({ key: 'boardCascades', number: lines.length, allowed });
  lines.forEach((line, index) => {
    const pile = line.number === undefined ? index : line.number - firstNumber;
    if (pile < allowed && !placed[pile]) placed[pile] = line;
    else trouble ??= fault({ key: 'boardNumbering', line: line.span.line, allowed }, line.span);
  });
  return { cascades: cascadesOf(rules).map((pile) => placed[pile]?.cards ?? []), fault: trouble };
}

/** Neighbours start at most 5 apart, as in "10S  9H"; a missing card makes that 6 or more. */
const leavesRoom = ({ slots }: Line): boolean =>
  slots.some(({ offset }, index) => offset - (slots[index - 1]?.offset ?? -3) > 5);

/** In a `fresh` deal no row has a gap, however it is spaced. */
export function readRows(body: readonly Line[], rules: Rules, fresh: boolean): Grid {
  const allowed = rules.cascades;
  const isFull = ({ slots }: Line): boolean => slots.length === allowed;
  const full = body.filter(isFull);
  const columnAt = (offset: number) =>
    full.length
      ? full[0].slots.findIndex((above) => Math.abs(above.offset - offset) < 2)
      : cascadesOf(rules).indexOf(offset / 3);
  // In ragged text, spacing says nothing about where a card is.
  const aligned = full.every(({ slots }) => slots.every(({ offset }, index) => columnAt(offset) === index));

  const cascades = cascadesOf(rules).map((): Card[] => []);
  let bad: Line | undefined;
  for (const [depth, row] of body.filter(({ cards }) => cards.length).entries()) {
    const linesUp = aligned && row.slots.every(({ offset }) => columnAt(offset) >= 0);
    const spaced = leavesRoom(row) && !isFull(row);
    if (spaced && !linesUp && !fresh) bad ??= row;
    for (const [index, { card, offset }] of row.slots.entries()) {
      if (card === undefined) continue;
      if (cascades[spaced && linesUp ? columnAt(offset) : index]?.push(card) !== depth + 1) bad ??= row;
    }
  }
  return { cascades, fault: bad && fault({ key: 'boardRow', line: bad.span.line, allowed }, bad.span) };
}

/** More ways to fill the gaps than anyone would look through. */
const MOST_FITS = 6;

/**
 * Rows whose gaps are closed up do not say where their cards are, but a first row that begins a numbered deal
 * does: every card lies where it was dealt, or where a move could have put it.
 */
export function fitToDeal(rows: readonly Line[], rules: Rules): { dealNumber: number; cascades: Cascades }[] {
  const dealNumber = dealBeginning(rows[0].cards);
  if (!dealNumber) return [];
  const dealt = deal(dealNumber, rules).piles;
  const canLie = (card: Card, pile: number, under: readonly Card[]): boolean =>
    [...under, card].every((one, depth) => one === dealt[pile][depth]) ||
    stacksOn(rules, card, under.at(-1)!);

  let fits: { cascades: Cascades; pile: number }[] = [
    { cascades: rows[0].cards.map((card) => [card]), pile: 0 },
  ];
  rows.slice(1).forEach(({ cards }, above) =>
    cards.forEach((card, index) => {
      fits = fits.flatMap(({ cascades, pile: before }) =>
        cascades.flatMap((under, pile) =>
          (!index || pile > before) && under.length === above + 1 && canLie(card, pile, under)
            ? { cascades: cascades.map((other) => (other === under ? [...under, card] : other)), pile }
            : [],
        ),
      );
    }),
  );
  return fits.slice(0, MOST_FITS).map(({ cascades }) => ({ dealNumber, cascades }));
}
