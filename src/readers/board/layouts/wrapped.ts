// A long cascade that runs over onto a second line, which could pass for a cascade where an empty one is left out.
import type { Card } from '../../../rules/card.js';
import type { Rules } from '../../../rules/rules.js';
import { isFilled, type Line } from '../lines.js';
import type { Tableau } from '../splits/split.js';
import { type Arrangement, freshShapes, isReachable } from './shapes.js';

/** The lines that follow one of the longest, and lack the label or the margin that all the others have. */
function findRunovers(lines: readonly Line[], rules: Rules): Line[] {
  const written = lines.filter(({ cards }) => cards.length);
  const longest = Math.max(...written.map(({ cards }) => cards.length));
  // A page is at least as wide as the deal.
  if (longest < freshShapes(rules).cascades[0]) return [];
  const mayRunOver = (line: Line): boolean =>
    !line.label && lines[lines.indexOf(line) - 1]?.cards.length === longest;
  const others = written.filter((line) => !mayRunOver(line));
  const indentOf = ({ text }: Line): number => text.search(/\S/);
  const standsOut = (line: Line): boolean =>
    others.every(({ label }) => label) || others.every((other) => indentOf(other) < indentOf(line));
  return written.filter((line) => mayRunOver(line) && standsOut(line));
}

/** Both meanings, to be asked about, where a game could have reached the cascades with such lines joined. */
export function withRunovers(way: Arrangement, { lines }: Tableau, rules: Rules): Arrangement[] {
  const runovers = findRunovers(lines.filter(isFilled), rules);
  if (!runovers.length || way.fault) return [way];
  const joined: Card[][] = [];
  for (const cards of way.cascades) {
    if (runovers.some((line) => line.cards[0] === cards[0]))
      joined.findLast((above) => above.length)!.push(...cards);
    else joined.push([...cards]);
  }
  const cascades = way.cascades.map((_, pile) => joined[pile] ?? []);
  if (!isReachable(cascades, rules)) return [way];
  const doubt = { key: 'boardWrapped', line: runovers[0].span.line } as const;
  return [
    { ...way, cascades, doubt },
    { ...way, doubt },
  ];
}
