// Numbers and letters that count off the columns or the lines. One alone says nothing, so they are read together.
import { endOf, isCard, type Scan, type Token } from './tokens.js';

const LETTERS = ' ABCDEFGHIJ';
const LETTER_LABEL =
  /^([\s|*>•-]*)((cascade|col(?:umn)?|pile|stack) )?([a-j])(?![\p{L}\d♠-♧❤-])\**[:.)]?\**/iu;

/** The tokens of a line that numbers the columns, as in `1 2 3`, `Col 1 | Col 2`, `C1 C2 C3` or `A B C`. */
export function headerOf({ tokens }: Scan): Token[] | undefined {
  const numberOf = ({ number, text }: Token): number =>
    number ?? (/^c\d+$/i.test(text) ? Number(text.slice(1)) : LETTERS.indexOf(text));
  const numbered = tokens.filter((token) => numberOf(token) >= 0);
  const counts = numbered.every((token, index) => numberOf(token) === numberOf(numbered[0]) + index);
  const isAlone = tokens.every((token) => !isCard(token) || numbered.includes(token));
  if (numbered.length > 4 && numberOf(numbered[0]) <= 1 && counts && isAlone) return numbered;
}

/** A number without a colon or a dot is a label only if another line begins with a neighbouring number. */
export function withBareOrdinals(scans: readonly Scan[]): Scan[] {
  const leading = new Set(
    scans.map(({ tokens: [first] }) => (first?.kind === 'number' ? first.number : NaN)),
  );
  // One 0 alone is hardly a mark for gaps.
  const zeros = scans.flatMap(({ tokens }) => tokens).filter(({ text }) => text === '0').length;
  return scans.map((scan) => {
    const [first, ...rest] = scan.tokens;
    const isListed = (number: number): boolean => [-2, -1, 1, 2].some((step) => leading.has(number + step));
    const isOrdinal =
      first?.kind === 'number' && (isListed(Number(first.number)) || (first.text === '0' && zeros === 1));
    return isOrdinal && !headerOf(scan)
      ? { ...scan, tokens: [{ ...first, kind: 'ordinal' }, ...rest] }
      : scan;
  });
}

/** Letters are labels where they run from A, line by line, further than suits or words would by chance. */
export function withLetterLabels(scans: readonly Scan[]): Scan[] {
  let run: { at: number; match: RegExpExecArray }[] = [];
  scans.forEach(({ text }, at) => {
    const match = LETTER_LABEL.exec(text);
    const number = match && LETTERS.indexOf(match[4].toUpperCase());
    if (number === 1 && run.length < 8) run = [];
    if (match && number === run.length + 1) run.push({ at, match });
  });
  const labelled = [...scans];
  if (run.length < 8) return labelled;
  run.forEach(({ at, match: [whole, before, , name] }, index) => {
    const { tokens } = scans[at];
    const first = tokens.find((token) => endOf(token) > before.length);
    if (!first) return;
    const label: Token = {
      ...first,
      kind: name ? 'cascade' : 'ordinal',
      number: index + 1,
      text: whole.slice(before.length),
    };
    labelled[at] = {
      ...scans[at],
      tokens: [label, ...tokens.filter(({ offset }) => offset >= whole.length)],
    };
  });
  return labelled;
}
