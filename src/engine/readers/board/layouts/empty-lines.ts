// With one cascade a line: which blank lines, marks and rules stand for empty cascades.
import { Fit } from '../fit.js';
import { endsInMark, isBlank, isFilled, type Line } from '../lines.js';
import type { Tableau } from '../splits/split.js';

/** The lines that are cascades. Any that are not there are empty. */
interface Selection {
  readonly lines: readonly Line[];
  readonly fit: number;
}

/** Which blank lines are empty cascades: as many as make up the number, if it is certain which. */
function selectBlanks(lines: readonly Line[], count: number, isSpaced: boolean): Selection[] {
  const first = lines.findIndex((line) => !isBlank(line));
  const inner = lines.slice(first, lines.findLastIndex((line) => !isBlank(line)) + 1);
  const written = inner.filter((line) => !isBlank(line));
  if (inner.length === count) return [{ lines: inner, fit: Fit.Stated }];
  const isDoubleSpaced =
    inner.length === 2 * count - 1 && inner.every((line, index) => !(index % 2) || isBlank(line));
  if (isDoubleSpaced) return [{ lines: inner.filter((_, index) => !(index % 2)), fit: Fit.Whole }];
  if (written.length === count) return [{ lines: written, fit: Fit.Loose }];
  if (written.length > count) return [];
  const emptiesLast = { lines: inner.length < count ? inner : written, fit: Fit.Remote };
  if (first + inner.length > count || lines.length < count) return [emptiesLast];
  // One line more is only the file's last line end. Beyond that, blank lines above could be padding.
  const isCertain = !first || lines[0].fields > 1 || (!isSpaced && lines.length < count + 2);
  return isCertain ? [{ lines: lines.slice(0, count), fit: Fit.Stated }, emptiesLast] : [emptiesLast];
}

/**
 * The ways to choose the lines that are cascades. A line of marks is likelier an empty cascade than a divider, and
 * a ruled line the reverse.
 */
export function select({ lines: all, isSpaced }: Tableau, count: number): Selection[] {
  // Where a table writes out its empty fields, a line that is wholly blank lies outside it.
  const [{ fields: width }, ...rest] = all.filter(({ role, fields }) => role === 'tableau' || fields > 1);
  const isPadded =
    rest.every(({ fields }) => fields === width) && rest.some(({ tokens }) => tokens.length < width - 2);
  const lines = all.filter((line) => !isPadded || !isBlank(line) || line.fields > 1);
  const unruled = lines.filter(({ role }) => role !== 'rule');
  const unmarked = unruled.filter((line) => isBlank(line) || isFilled(line));
  const rulesMayBeMarks =
    unruled.length < lines.length &&
    !lines.some(({ role, text }) => role === 'rule' && /[^-_\s|,;]/.test(text));
  const hasMarks = unmarked.length < unruled.length;
  const isRuledWithin = lines
    .slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled))
    .some(({ role }) => role === 'rule');
  const atMost = (fit: number, kept: readonly Line[]): Selection[] =>
    selectBlanks(kept, count, isSpaced).map((selection) => {
      // Nobody shows one empty cascade by a mark and another by a blank line.
      const isMixed = kept.concat(unruled).some(endsInMark) && selection.lines.some(isBlank);
      return { ...selection, fit: isMixed ? Fit.Remote : Math.min(selection.fit, fit) };
    });
  const withRules = rulesMayBeMarks ? atMost(isRuledWithin ? Fit.Whole : Fit.Loose, lines) : [];
  const isOpen = hasMarks || isRuledWithin || withRules.some(({ fit }) => fit > Fit.Remote);
  return [
    ...atMost(isOpen ? Fit.Whole : Fit.Stated, unruled),
    ...(hasMarks ? atMost(Fit.Strained, unmarked) : []),
    ...withRules,
  ];
}
