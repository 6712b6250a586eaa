import { parseDealNumber } from '../../rules/deal.js';
import { formatBoard } from '../../rules/text/board-writer.js';
import { isGiven, readAttributeChoice } from '../../rules/text/choice.js';
import type { BadInput } from '../../game/message.js';
import { type Draft, draftOf } from './draft.js';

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

export function readSolverRequest(given: SolverInputs, current: Draft): SolverRequest {
  const choice = readAttributeChoice({ variant: given.variant, cells: given.cells });
  const rules = 'key' in choice ? current.rules : choice.rules;
  const value = [given.board, given.dealNumber].find(isGiven);
  const attribute = isGiven(given.board) ? 'board' : 'deal-number';
  return {
    draft: draftOf(isGiven(value) ? { text: String(value), rules, attribute } : { ...current, rules }),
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

/** Another spelling of the same request is no change, and nor is taking the cards away. */
export const isChange = (old: SolverRequest, request: SolverRequest): boolean =>
  termsOf(old) !== termsOf(request) || (isGiven(request.value) && cardsOf(old) !== cardsOf(request));

/** The attributes that would bring a draft back, named as in the example page's address. */
export function queryOf({ text, attribute, rules, readings, start }: Draft, replay: string): string {
  // Doubtful text is written as it was read, so that the question is not asked again.
  const cards = readings.length && start ? formatBoard(start) : String(parseDealNumber(text) ?? text);
  const query = {
    [attribute === 'board' ? 'board' : 'deal']: cards,
    variant: rules.variant === 'freecell' ? '' : rules.variant,
    cells: rules.cells === 4 || rules.dealtToCells.length ? '' : String(rules.cells),
    replay,
  };
  return String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
}
