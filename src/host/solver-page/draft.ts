import { type Rules, STANDARD } from '../../engine/rules/rules.js';
import type { Reading } from '../../engine/readers/board-reader.js';
import { formatBoard } from '../../engine/rules/text/board-writer.js';
import { type Edit, firstCaret } from './editing.js';
import { attributeFor, type Entry, readEntry, type Source } from './entry.js';

/** One board, seen as text and as cards, with the way back through its changes. Each change gives a new draft. */
export interface Draft extends Source, Entry, Edit {
  /** Which of the two views made the last change. */
  readonly madeBy?: 'text' | 'cards';
  /** What Undo leads to. */
  readonly before?: Draft;
}

export function draftOf({ text, rules, attribute, chosen }: Source, before?: Draft): Draft {
  const source = { text, rules, attribute, chosen };
  const entry = readEntry(source);
  return { ...source, ...entry, caret: firstCaret(entry.board), before };
}

export const blankDraft = (rules = STANDARD, before?: Draft): Draft =>
  draftOf({ text: '', rules, attribute: 'deal-number' }, before);

/** Most lines of a corrected board are as they were. */
function isCorrection(old: string, text: string): boolean {
  const oldLines = new Set(old.split('\n'));
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.filter((line) => oldLines.has(line)).length * 2 > lines.length;
}

/** A spell of typing is undone as one. The choice of reading holds for corrections, but not for another board. */
export function withText(draft: Draft, text: string): Draft {
  const chosen = draft.chosen && isCorrection(draft.text, text) ? draft.chosen : undefined;
  const before = draft.madeBy === 'text' ? draft.before : draft;
  return { ...draftOf({ ...draft, text, attribute: attributeFor(text), chosen }, before), madeBy: 'text' };
}

export function withCards(draft: Draft, { board, caret }: Edit): Draft {
  if (board === draft.board) return draft;
  const source = { text: formatBoard(board), rules: draft.rules, attribute: 'board' } as const;
  // Cards that are yet to be placed are no mistake.
  return { ...draftOf(source, draft), board, caret, problems: [], madeBy: 'cards' };
}

export const withRules = (draft: Draft, rules: Rules): Draft => draftOf({ ...draft, rules }, draft);
export const withReading = (draft: Draft, chosen: Reading): Draft => draftOf({ ...draft, chosen }, draft);
