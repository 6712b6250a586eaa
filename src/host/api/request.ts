import { parseDay } from '../../engine/deals/day.js';
import { type PageRequest, type Request, requestDeal } from '../../game/request.js';
import { type BadInput, isBadInput } from '../../engine/message.js';
import { isGiven, readAttributeChoice } from '../../engine/rules/text/choice.js';

/** The attributes of a game, as the host gave them. */
export interface Inputs {
  board?: unknown;
  date?: unknown;
  daily?: boolean;
  puzzle?: boolean;
  dealNumber?: unknown;
  variant?: unknown;
  cells?: unknown;
  level?: unknown;
  timeZone?: unknown;
  schedule?: unknown;
  without?: unknown;
  defaults?: unknown;
  shareUrl?: unknown;
  syncUrl?: unknown;
  storageKey?: unknown;
  links?: boolean;
  theme?: unknown;
}

function requestDate(value: unknown): Request | BadInput {
  const day = parseDay(typeof value === 'string' ? value.trim() : value);
  if (day !== undefined) return { day };
  return { attribute: 'date', value, problems: [{ key: 'badDate', text: String(value) }] };
}

function requestCards({
  board,
  cells,
  date,
  daily,
  dealNumber,
  puzzle,
}: Inputs): Request | BadInput | undefined {
  if (isGiven(board)) return { board: { text: String(board), hasCells: isGiven(cells) } };
  if (isGiven(date)) return requestDate(date);
  if (daily) return { today: true };
  if (isGiven(dealNumber)) return requestDeal(dealNumber, puzzle ? 'puzzle' : 'game');
}

/** A puzzle brings its own cards and rules. */
const NOT_WITH_PUZZLE = ['board', 'variant', 'cells', 'level', 'schedule'] as const;

/** What the highest-ranking attribute asks for, if any is set. */
function readRequest(inputs: Inputs): Request | BadInput | undefined {
  const text = inputs.puzzle && NOT_WITH_PUZZLE.find((name) => isGiven(inputs[name]));
  if (text) return { attribute: 'puzzle', value: inputs.puzzle, problems: [{ key: 'notWithPuzzle', text }] };
  const choice = readAttributeChoice(inputs);
  if ('key' in choice)
    return { attribute: choice.attribute, value: inputs[choice.attribute], problems: [{ ...choice }] };
  const cards = requestCards(inputs);
  if (cards) return isBadInput(cards) ? cards : { ...cards, choice };
  return [inputs.variant, inputs.cells, inputs.level].some(isGiven) ? { choice } : undefined;
}

export const readPageRequest = (inputs: Inputs): PageRequest => ({
  kind: inputs.puzzle ? 'puzzle' : 'game',
  request: readRequest(inputs),
  calendar: `${inputs.timeZone ?? ''} ${inputs.schedule ?? ''}`,
});
