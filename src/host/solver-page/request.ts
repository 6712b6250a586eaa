import { hasFixedCells, STANDARD } from '../../engine/rules/rules.js';
import { formatBeyondDoubt } from '../../engine/readers/board-reader.js';
import { isGiven, readAttributeChoice } from '../../engine/rules/text/choice.js';
import type { BadInput } from '../../engine/message.js';
import { type Draft, draftOf } from './draft.js';
import type { Source } from './entry.js';

/** The attributes of a `<freecell-solver>`, as the host gave them. */
export type SolverInputs = Partial<Record<'board' | 'dealNumber' | 'variant' | 'cells' | 'replay', unknown>>;

export interface SolverRequest {
  readonly draft: Draft;
  readonly replay: string;
  /** The rules that were asked for do not exist. */
  readonly badRules?: BadInput;
  /** The `board` or `deal-number`, as it was given. Without one, the draft keeps the text that was there. */
  readonly value?: unknown;
}

const sourceKey = ({ text, rules, attribute, knowsCells }: Source): string =>
  JSON.stringify([text, rules, attribute, knowsCells]);

/** Where the `last` request was for the same cards, their text is not read again. */
export function readSolverRequest(given: SolverInputs, current: Draft, last?: SolverRequest): SolverRequest {
  const choice = readAttributeChoice({ variant: given.variant, cells: given.cells });
  const rules = 'key' in choice ? current.rules : choice.rules;
  const value = [given.board, given.dealNumber].find(isGiven);
  const attribute = isGiven(given.board) ? 'board' : 'deal-number';
  const cards = isGiven(value) ? ({ text: String(value), attribute } as const) : current;
  const source = { ...cards, rules, knowsCells: isGiven(given.cells) };
  return {
    draft: last && sourceKey(last.draft) === sourceKey(source) ? last.draft : draftOf(source),
    replay: String(given.replay ?? ''),
    badRules:
      'key' in choice
        ? {
            attribute: choice.attribute,
            value: given[choice.attribute as 'cells'],
            problems: [{ ...choice }],
          }
        : undefined,
    value,
  };
}

const termsOf = ({ draft, replay, badRules }: SolverRequest): string =>
  JSON.stringify([draft.rules, replay, badRules?.problems]);
const cardsOf = ({ draft, value }: SolverRequest): string =>
  JSON.stringify(isGiven(value) && [draft.attribute, draft.start ?? draft.text]);

/** Whether a request differs from the last. Another spelling does not count, and nor does removing the cards. */
export const isChange = (old: SolverRequest, request: SolverRequest): boolean =>
  termsOf(old) !== termsOf(request) || (isGiven(request.value) && cardsOf(old) !== cardsOf(request));

/** The attributes that would bring a draft back. */
export function inputsOf(
  { text, attribute, rules, readings, start, knowsCells }: Draft,
  replay: string,
): SolverInputs {
  // Doubtful text is written as it was read, so that the question is not asked again.
  const cards = readings.length && start ? formatBeyondDoubt(start) : text;
  // A board's text may show another number of cells than the usual one that was chosen for it.
  const isUsual = rules.cells === STANDARD.cells && !(knowsCells && attribute === 'board');
  return {
    [attribute === 'board' ? 'board' : 'dealNumber']: cards,
    variant: rules.variant === STANDARD.variant ? null : rules.variant,
    cells: isUsual || hasFixedCells(rules.variant) ? null : rules.cells,
    replay,
  };
}
