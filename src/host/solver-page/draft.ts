import type { Card } from '../../engine/rules/card.js';
import { deal } from '../../engine/rules/deal.js';
import { emptyPiles, type Position } from '../../engine/rules/position.js';
import { hasFixedCells, type Rules, STANDARD } from '../../engine/rules/rules.js';
import { formatBeyondDoubt, type Reading } from '../../engine/readers/board-reader.js';
import { parseWrittenBoard } from '../../engine/rules/text/written-board.js';
import type { Proposal } from '../../ui/solver-entry.js';
import { cardsLeft, type Edit, firstCaret } from './editing.js';
import { attributeFor, type Entry, readEntry, type Source } from './entry.js';

/** One board, seen as text and as cards, with the way back through its changes. Each change gives a new draft. */
export interface Draft extends Source, Entry, Edit {
  /** Which of the two views made the last change. */
  readonly madeBy?: 'text' | 'cards';
  /** Where the cards came from, if the visitor is to check them against something. */
  readonly proposal?: Proposal;
  /** What Undo leads to. */
  readonly before?: Draft;
}

export function draftOf({ text, rules, attribute, chosen, knowsCells }: Source, before?: Draft): Draft {
  const source = { text, rules, attribute, chosen, knowsCells };
  const entry = readEntry(source);
  return { ...source, ...entry, caret: firstCaret(entry.board), before };
}

export const blankDraft = (rules = STANDARD, before?: Draft): Draft =>
  draftOf({ text: '', rules, attribute: 'deal-number' }, before);

/** Whether new text corrects the old board, rather than replacing it: most of its lines are unchanged. */
function isCorrection(old: string, text: string): boolean {
  const oldLines = new Set(old.split('\n'));
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.filter((line) => oldLines.has(line)).length * 2 > lines.length;
}

/** A spell of typing is undone as one. The choice of reading holds for corrections, but not for another board. */
export function withText(draft: Draft, text: string): Draft {
  const chosen = draft.chosen && isCorrection(draft.text, text) ? draft.chosen : undefined;
  const before = draft.madeBy === 'text' ? draft.before : draft;
  const source = { text, rules: draft.rules, attribute: attributeFor(text), chosen };
  return { ...draftOf(source, before), madeBy: 'text' };
}

export function withCards(draft: Draft, { board, caret }: Edit): Draft {
  if (board === draft.board) return draft;
  const source = { text: formatBeyondDoubt(board), rules: board.rules, attribute: 'board' } as const;
  // Cards that are yet to be placed are no mistake.
  return { ...draftOf(source, draft), board, caret, problems: [], madeBy: 'cards', proposal: draft.proposal };
}

/** A board from one of our own links is read as we wrote it, with no doubt about its order. */
export function asLinked(draft: Draft): Draft {
  const written = draft.doubt && parseWrittenBoard(draft.text, draft.rules);
  return written ? draftOf({ ...draft, text: formatBeyondDoubt(written) }) : draft;
}

/** Empties the board, but keeps the proposal that it was being copied from. */
export const cleared = (draft: Draft): Draft => ({
  ...blankDraft(draft.rules, draft),
  proposal: draft.proposal,
});

export const withRules = (draft: Draft, rules: Rules): Draft => ({
  ...draftOf({ ...draft, rules, knowsCells: draft.knowsCells || rules.cells !== draft.rules.cells }, draft),
  proposal: draft.proposal,
});

/** A reading may bring its own number of cells. */
export const withReading = (draft: Draft, chosen: Reading): Draft =>
  draftOf({ ...draft, chosen, rules: chosen.position.rules }, draft);

/** Cards that were being tapped in are kept, unless the proposal has its own. So are rules that its cards can have. */
export function withProposal(draft: Draft, proposal?: Proposal): Draft {
  // Cards that were never confirmed go with their proposal.
  if (!proposal) return draft.proposal?.position ? blankDraft(draft.rules, draft) : { ...draft, proposal };
  const { position } = proposal;
  if (!position && !draft.problems.length && cardsLeft(draft.board).length) return { ...draft, proposal };
  const fits = !hasFixedCells(draft.rules.variant) && draft.rules.cells >= STANDARD.cells;
  const board = { rules: fits ? draft.rules : STANDARD, piles: position?.piles ?? emptyPiles() };
  return { ...(position ? withCards(draft, { board, caret: firstCaret(board) }) : cleared(draft)), proposal };
}

/** The doubtful cards that still lie as they were proposed. */
export function doubtfulIn({ proposal, board }: Draft): readonly Card[] {
  const { position, doubtful = [] } = proposal ?? {};
  const placeOf = (card: Card, { piles }: Position): string =>
    piles.map((cards) => cards.indexOf(card)).join();
  return doubtful.filter((card) => position && placeOf(card, position) === placeOf(card, board));
}

/** Whether any card has been moved since the deal. */
export const isUnderWay = ({ rules, piles }: Position): boolean =>
  deal(1, rules).piles.some(({ length }, pile) => length !== piles[pile].length);
