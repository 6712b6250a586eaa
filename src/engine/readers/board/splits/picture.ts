// What `fc-solve -sam` prints: four cells and the foundations, any further cells, and the rows, each part ruled off.
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import { isFilled, type Line } from '../lines.js';
import { spreadByFours } from './cells.js';
import { findTableau, readFoundations, type Split } from './split.js';

export function splitPicture(lines: readonly Line[], rules: Rules): Split | undefined {
  const topAt = lines.findIndex(isFilled);
  const { tokens = [], label } = lines[topAt] ?? {};
  const homes = tokens.slice(-4);
  if (label || !/^H-\w+,C-\w+,D-\w+,S-\w+$/.test(homes.map(({ text }) => text).join())) return;
  const rowsAt = lines.findLastIndex(
    (line) => line.tokens.length === rules.cascades && line.tokens.every(({ text }) => text === '--'),
  );
  if (rowsAt < topAt) return;

  // The foundations start 24 characters in, so they tell where the line began before it was trimmed.
  const first = tokens.slice(0, -4);
  const cells = spreadByFours(first, homes[0].offset - 25, 4) ?? first;
  for (const line of lines.slice(topAt + 1, rowsAt).filter(isFilled)) {
    cells.length = Math.max(cells.length, 4);
    cells.push(...(spreadByFours(line.tokens, -1, rules.cells) ?? line.tokens));
  }
  const tableau = {
    ...findTableau(lines.slice(rowsAt + 1)),
    header: lines[rowsAt].tokens,
    said: 'picture' as const,
  };
  return { cells, home: readFoundations(homes), tableau, fit: Fit.Stated };
}
