import { isUnreadable, type Slot } from './lines.js';
import type { Parts } from './parts.js';
import { type Fault, fault } from './problem.js';
import { DECK, formatCard } from '../../rules/card.js';
import { dealtTo } from '../../rules/deal.js';
import { cascadesOf } from '../../rules/pile.js';
import type { Rules } from '../../rules/rules.js';

const MOST_FAULTS = 8;

/** The cards on each line of a fresh deal. */
export function freshLines(rules: Rules): Record<'cascades' | 'rows', number[]> {
  const cascades = cascadesOf(rules).map(
    (pile) => DECK.filter((dealt) => dealtTo(rules, dealt) === pile).length,
  );
  const rows = Array.from(
    { length: cascades[0] },
    (_, depth) => cascades.filter((height) => height > depth).length,
  );
  return { cascades, rows };
}

/** A missing card has no line, but in a fresh deal it leaves one short. */
function findShortLine({ body }: Parts, rules: Rules): Fault[] {
  const filled = body.filter(({ cards }) => cards.length);
  const fresh = freshLines(rules)[filled.length === rules.cascades ? 'cascades' : 'rows'];
  const odd = filled.filter(({ cards }, index) => cards.length !== fresh[index]);
  if (odd.length !== 1 || filled.length !== fresh.length) return [];
  const [{ span }] = odd;
  return [fault({ key: 'boardShortLine', line: span.line }, span)];
}

/** What keeps the cards that are written from being one deck, in the cells that the rules have. */
export function checkDeck(parts: Parts, rules: Rules): Fault[] {
  const { cells, home, body } = parts;
  const faults: Fault[] = [];
  const seen: Slot[] = [];
  const slots = [...home, ...cells, ...body.flatMap((line) => line.slots)].filter(Boolean);
  for (const slot of slots.sort((one, other) => one.span.line - other.span.line)) {
    const { card, text, span } = slot;
    if (isUnreadable(slot)) faults.push(fault({ key: 'boardUnreadable', line: span.line, text }, span));
    if (card === undefined) continue;
    const first = (seen[card] ??= slot).span;
    if (seen[card] === slot) continue;
    faults.push(
      fault({ key: 'boardDoubled', line: first.line, again: span.line, text: formatCard(card) }, first, span),
    );
  }
  faults.splice(MOST_FAULTS);

  const cards = DECK.filter((card) => !seen[card]).map(formatCard);
  const isFresh = !faults.length && home.every(({ card }) => card === undefined);
  if (cards.length) faults.push(fault(seen.length ? { key: 'boardMissing', cards } : { key: 'boardEmpty' }));

  const taken = cells.flatMap((slot, index) => (slot?.card === undefined ? [] : index));
  const last = taken.at(-1)!;
  if (last >= rules.cells) {
    const { span } = cells[last];
    faults.push(fault({ key: 'boardCells', line: span.line, number: last + 1, allowed: rules.cells }, span));
  }
  if (cards.length && isFresh && taken.length === rules.dealtToCells.length)
    faults.push(...findShortLine(parts, rules));
  return faults;
}
