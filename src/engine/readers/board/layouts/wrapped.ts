// A long cascade wrapped onto a second line. Where an empty cascade is left out, that line could pass for a cascade.
import type { Card } from '../../../rules/card.js';
import type { Rules } from '../../../rules/rules.js';
import { indentOf, isFilled, type Line } from '../lines.js';
import type { Tableau } from '../splits/split.js';
import { type Arrangement, freshShapes, isReachable } from './shapes.js';

/** The lines that follow one of the longest, and lack the label or the margin that all the others have. */
function findContinuations(lines: readonly Line[], rules: Rules): Line[] {
  const written = lines.filter(({ cards }) => cards.length);
  const longest = Math.max(...written.map(({ cards }) => cards.length));
  // Nobody wraps lines that are shorter than a freshly dealt cascade.
  if (longest < freshShapes(rules).cascades[0]) return [];
  const mayContinue = (line: Line): boolean =>
    !line.label && lines[lines.indexOf(line) - 1]?.cards.length === longest;
  const others = written.filter((line) => !mayContinue(line));
  const standsOut = (line: Line): boolean =>
    others.every(({ label }) => label) || others.every((other) => indentOf(other) < indentOf(line));
  return written.filter((line) => mayContinue(line) && standsOut(line));
}

/** Both meanings, to be asked about, where a game could have reached the cascades with their wrapped lines joined. */
export function withWrapped(way: Arrangement, { lines }: Tableau, rules: Rules): Arrangement[] {
  if (way.fault) return [way];
  const filled = lines.filter(isFilled);
  const continuations = findContinuations(filled, rules);
  if (!continuations.length) return [way];
  // Each cascade is the very `cards` of its line, wherever a number has placed it.
  const unwrap = (cards: readonly Card[]): readonly Card[] => {
    const rest = continuations.find((line) => filled[filled.indexOf(line) - 1].cards === cards);
    return rest ? [...cards, ...unwrap(rest.cards)] : cards;
  };
  const joined = way.cascades
    .filter((cards) => !continuations.some((line) => line.cards === cards))
    .map(unwrap);
  const cascades = way.cascades.map((_, pile) => joined[pile] ?? []);
  if (!isReachable(cascades, rules)) return [way];
  const doubt = { key: 'boardWrapped', line: continuations[0].span.line } as const;
  return [
    { ...way, cascades, doubt },
    { ...way, doubt },
  ];
}
