// Reads the `board` attribute of a game. It loads only on a page that has one.
import type { BadInput } from '../engine/message.js';
import { readBoard } from '../engine/readers/board-reader.js';
import type { Position } from '../engine/rules/position.js';
import type { Rules } from '../engine/rules/rules.js';
import type { BoardText } from './request.js';

export { phrases } from '../engine/readers/phrases.js';

export function positionIn({ text, hasCells }: BoardText, rules: Rules): Position | BadInput {
  const reading = readBoard(text, undefined, rules, { order: true, cells: hasCells });
  if ('problems' in reading) return { attribute: 'board', value: text, problems: reading.problems };
  return reading.doubt ? { attribute: 'board', value: text, problems: [reading.doubt] } : reading.position;
}
