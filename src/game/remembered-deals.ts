// What this device's latest searches for a daily or a puzzle found, so that a return visit waits for none.
// They are kept as a setting, which no export holds.
import { winInOf } from '../engine/puzzles/numbers.js';
import { isDealNumber } from '../engine/rules/deal.js';
import { rulesKey, rulesOf } from '../engine/rules/rules.js';
import { formatBoard } from '../engine/rules/text/board-writer.js';
import { parseWrittenBoard } from '../engine/rules/text/written-board.js';
import type { Library } from '../storage/library.js';
import type { DealSearch, Found } from './request.js';

/** Enough for a site with a daily of every level, a puzzle, and yesterday's of each. */
const MOST_KEPT = 12;

/** The stored entries, joined by `|`. Each is a key, `=` and a value. */
const entriesIn = ({ settings }: Library): string[] => settings.foundDeals?.split('|') ?? [];

function keyOf(search: DealSearch): string {
  const { day, dealNumber, choice } = { day: '', dealNumber: '', choice: undefined, ...search };
  return `${[search.kind, day, dealNumber, choice && (choice.level ?? rulesKey(choice.rules))].join()}=`;
}

/** What a search found before, unless it was not remembered or its entry is damaged. */
export function recall(library: Library, search: DealSearch): Found | undefined {
  const key = keyOf(search);
  const value = entriesIn(library)
    .find((entry) => entry.startsWith(key))
    ?.slice(key.length);
  if (!value) return;
  if (search.kind !== 'puzzle') return isDealNumber(+value) ? { [search.kind]: +value } : undefined;
  const { dealNumber } = search;
  const start = parseWrittenBoard(value.slice(1), rulesOf('freecell', +value[0]));
  return start && { puzzle: { dealNumber, start, winIn: winInOf(dealNumber) } };
}

export function remember(library: Library, search: DealSearch, { puzzle, daily, scheduled }: Found): void {
  const value = puzzle ? puzzle.start.rules.cells + formatBoard(puzzle.start) : (daily ?? scheduled);
  if (!value) return;
  const entries = [keyOf(search) + value, ...entriesIn(library)];
  library.changeSettings({ foundDeals: entries.slice(0, MOST_KEPT).join('|') });
}
