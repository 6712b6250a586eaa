// Cascades that are written from the exposed card back to the buried one.
import type { BoardProblem } from '../problem.js';
import type { Tableau } from '../splits/split.js';
import type { Arrangement } from './shapes.js';

const EXPOSED = '(exposed|playable|movable|accessible|uncovered|top card)';
/** "Exposed card first", "the leftmost card is the playable one". */
const SAYS_SO = new RegExp(
  `\\b${EXPOSED}s?( cards?| is| are| comes?| listed| on| at| the){0,5} (first|left)|` +
    `\\b(first|left(most)?)( cards?)? (is|are|=)( the)? ${EXPOSED}`,
  'i',
);

/** A line that tells the reader to take the cascades as they are written. */
export const BURIED_FIRST = 'Buried card first';

export const saysBuriedFirst = ({ remarks }: Tableau): boolean =>
  remarks.some(({ text }) => /\bburied cards? first/i.test(text));

export const reversed = (way: Arrangement, doubt: BoardProblem): Arrangement => ({
  ...way,
  cascades: way.cascades.map((cards) => cards.toReversed()),
  isBackwards: true,
  doubt,
});

/** Both directions, to be asked about, where a remark says that the cascades run backwards. */
export function withBackwards(way: Arrangement, { remarks }: Tableau): Arrangement[] {
  const remark = remarks.find(({ text }) => SAYS_SO.test(text));
  if (!remark || way.fault) return [way];
  const doubt = { key: 'boardBackwards', line: remark.span.line } as const;
  return [reversed(way, doubt), { ...way, doubt }];
}
