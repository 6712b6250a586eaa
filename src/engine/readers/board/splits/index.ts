import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import type { Line } from '../lines.js';
import type { Token } from '../tokens.js';
import { readCells } from './cells.js';
import { type Assignment, assignToLabels } from './labelled.js';
import { splitPicture } from './picture.js';
import { findTableau, readFoundations, type Split } from './split.js';
import { assignUnlabelled } from './unlabelled.js';

/** No board has more tokens. A longer text is read only this far, to find a problem to report. */
const MOST_TOKENS = 1000;
/** Of a long stretch without cards, only the ends can say anything about the lines that have them. */
const NEARBY = 12;

function splitOf({ lines, fit, question }: Assignment, rules: Rules): Split {
  let cells: Token[] = [];
  const cellsLines = lines.filter(({ role }) => role === 'cells');
  for (const line of cellsLines) {
    const { label, tokens } = line;
    // "Cell 3: KC"
    if (label?.number && tokens.length === 1 && !cells[label.number - 1]) cells[label.number - 1] = tokens[0];
    else cells = cells.concat(readCells(line, lines, rules.cells));
  }
  const home = readFoundations(lines.flatMap(({ role, tokens }) => (role === 'foundations' ? tokens : [])));
  const cellsLine = cellsLines.length === 1 ? cellsLines[0] : undefined;
  return { cells, cellsLine, home, tableau: findTableau(lines, fit < Fit.Stated), fit, question };
}

/** Every way to share the lines among the cells, the foundations and the tableau. The plainest comes first. */
export function findSplits(all: readonly Line[], rules: Rules): Split[] {
  const holdsPiles = ({ role }: Line): boolean =>
    role === 'tableau' || role === 'cells' || role === 'foundations';
  const lines = all.filter((_, index) =>
    all.slice(Math.max(index - NEARBY, 0), index + NEARBY).some(holdsPiles),
  );
  const countIn = (some: readonly Line[]): number =>
    some.reduce((sum, { tokens }) => sum + tokens.length + 1, 0);
  if (countIn(lines.filter(holdsPiles)) > MOST_TOKENS) {
    const beginning = lines
      .slice(0, MOST_TOKENS / 10)
      .map((line) => ({ ...line, tokens: line.tokens.slice(0, 100) }));
    return [splitOf({ lines: beginning, fit: Fit.Remote }, rules)];
  }
  const picture = splitPicture(lines, rules);
  if (picture) return [picture];
  return assignToLabels(lines, rules)
    .flatMap((assignment) => assignUnlabelled(assignment, rules))
    .map((assignment) => splitOf(assignment, rules));
}
