import { DECK } from '../../../rules/card.js';
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { isBlank, isFilled, isUnlabelled, type Line } from '../lines.js';
import type { Tableau } from '../splits/split.js';
import { cardsIn, isCard, isGap, type Token } from '../tokens.js';
import { withBackwards } from './backwards.js';
import { findGapBeforeCard, readCascadeLines } from './cascade-lines.js';
import { readOneLine } from './one-line.js';
import { readRows } from './rows.js';
import { type Arrangement, couldBeRows, type Layout, linesWithHoles } from './shapes.js';
import { withWrapped } from './wrapped.js';

/** Where every label stands alone, its cards are below it: on one line, or one a line. */
function joinToLabels(lines: readonly Line[]): readonly Line[] {
  const written = lines.filter((line) => !isBlank(line) && line.role !== 'rule');
  if (!written[0]?.label || written.some(({ label, tokens }) => label && tokens.length)) return lines;
  const groups: { head: Line; label: Token; below: Line[] }[] = [];
  for (const line of written) {
    if (line.label) groups.push({ head: line, label: line.label, below: [] });
    else groups.at(-1)?.below.push(line);
  }
  const isOneALine = written.every(({ cards }) => cards.length <= 1);
  if (
    written.filter(isUnlabelled).length === 0 ||
    !(isOneALine || groups.every(({ below }) => below.length <= 1))
  )
    return lines;
  return groups.map(({ head, label, below }) => {
    const tokens = below.flatMap((line) => (isOneALine ? line.tokens.slice(-1) : line.tokens));
    return {
      ...(below[0] ?? head),
      label: { ...label, offset: -label.text.length - 1, field: 0 },
      tokens,
      cards: cardsIn(tokens),
    };
  });
}

/** The layout that the writer most likely had in mind. Its complaint is the one to report. */
function likelyLayout({ lines, header, said }: Tableau, rules: Rules): Layout {
  const [first, ...rest] = lines.filter(isFilled);
  if (first.label?.kind === 'cascade') return 'cascades';
  if (
    first.label?.kind === 'row' ||
    said === 'rows' ||
    said === 'picture' ||
    header?.length === rules.cascades
  )
    return 'rows';
  const hasGaps = rest.some(({ tokens }) => tokens.slice(0, tokens.findLastIndex(isCard) + 1).some(isGap));
  return hasGaps || (first.tokens.length === rules.cascades && couldBeRows(lines, rules))
    ? 'rows'
    : 'cascades';
}

/** The rows that a tableau could be, even if each has the colon of a cascade in front. */
export function asRows(tableau: Tableau, rules: Rules): Arrangement[] {
  const lines = tableau.lines.map(({ label, ...line }): Line => ({
    ...line,
    label: label?.text === ':' ? { ...label, kind: 'row' } : label,
  }));
  return readRows({ ...tableau, lines }, rules);
}

/** Cascades have no gaps. Where labelled ones show some, both layouts are to be asked about. */
function withRowsForGaps(way: Arrangement, tableau: Tableau, rules: Rules): Arrangement[] {
  const filled = tableau.lines.filter(isFilled);
  if (filled.some(({ label }) => label?.kind !== 'cascade')) return [way];
  const marked = findGapBeforeCard(filled);
  const line = marked ?? linesWithHoles(filled).at(0);
  if (!line) return [way];
  const rows = asRows(tableau, rules).filter(({ fault, doubt }) => !fault && !doubt);
  // Spaces alone may be careless typing, unless they keep columns in line.
  if (!marked && !rows.length) return [way];
  const doubt = { key: 'boardGapInCascade', line: line.span.line } as const;
  return [...rows, way].map((each) => ({ ...each, fit: Math.min(each.fit, Fit.Whole), doubt }));
}

/** What each layout's reader makes of a tableau, the likelier layout first. Those that decline have a `fault`. */
export function arrange(given: Tableau, rules: Rules, isWholeDeck: boolean, asked?: Layout): Arrangement[] {
  const tableau = { ...given, lines: joinToLabels(given.lines) };
  const filled = tableau.lines.filter(isFilled);
  if (!filled.some(({ cards }) => cards.length))
    return [{ layout: 'cascades', cascades: [], fit: Fit.Stated }];
  const [{ label, cards }] = filled;
  const isDeck = cards.length === DECK.length || (!isWholeDeck && cards.length > 2 * rules.cascades);
  if (filled.length === 1 && !label && isDeck) return readOneLine(filled[0], rules);

  const [byLine, byRow] = [
    readCascadeLines(tableau, rules)
      .flatMap((way) => withWrapped(way, tableau, rules))
      .flatMap((way) => withRowsForGaps(way, tableau, rules)),
    readRows(tableau, rules),
  ].map((ways) => ways.flatMap((way) => withBackwards(way, tableau)));
  if ((asked ?? likelyLayout(tableau, rules)) === 'rows') return [...byRow, ...byLine];
  // Lines that are all short are more likely too few or too many cascades than rows with their gaps closed up.
  const isMiscounted = byLine.every(({ fault, fit }) => fault || fit === Fit.Remote);
  return [...byLine, ...byRow.filter(({ doubt }) => !doubt || !isMiscounted)];
}
