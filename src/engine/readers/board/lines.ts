// Groups the tokens into lines with one label at most, and tells the lines of a board from the words around it.
import type { Card } from '../../rules/card.js';
import { splitLines } from '../plain-text.js';
import { isNestedLists, unnestLists } from './lists.js';
import { headerOf, withBareOrdinals, withLetterLabels } from './numbering.js';
import type { Span } from './problem.js';
import { withoutSideColumns } from './side-columns.js';
import {
  asGap,
  cardsIn,
  isCard,
  isGap,
  isLabel,
  isLoneSuit,
  namesPlaces,
  type Scan,
  scanLine,
  type Token,
} from './tokens.js';

/** A line of the text, or as much of one as belongs to one label. */
export interface Line {
  /**
   * `tableau` is a cascade or a row, or could be. A `rule` is drawn across the text, a `header` numbers its columns,
   * and `prose` is a title or a remark.
   */
  readonly role: 'tableau' | 'cells' | 'foundations' | 'blank' | 'rule' | 'header' | 'prose';
  readonly label?: Token;
  /** The tokens after the label. */
  readonly tokens: readonly Token[];
  readonly cards: readonly Card[];
  /** The whole line of text, and the number of its fields. */
  readonly text: string;
  readonly fields: number;
  /** For a line of cells whose label is on another line: where the first cell begins. */
  readonly origin?: Pick<Token, 'offset' | 'field'>;
  readonly span: Span;
}

const lineOf = (
  { text, fields, span }: Scan,
  role: Line['role'],
  tokens: readonly Token[],
  label?: Token,
): Line => ({
  role,
  label,
  tokens,
  cards: cardsIn(tokens),
  fields,
  text,
  span,
});

/** Among cards, any punctuation stands for no card. Even `?` hides none, as all 52 must be found elsewhere. */
const isMark = ({ text }: Token): boolean => /^(0|[\p{P}\p{Sm}]+)$/u.test(text);

/** In a sentence, "as" and its like are words. */
const isSureCard = (token: Token): boolean => isCard(token) && !/^([Aa]s|[dh]a)\.?$/.test(token.text);

/** Words without a card, unless they follow a label and are as short as a mistyped one. */
function isProse({ tokens }: Scan): boolean {
  const words = tokens.filter((token) => token.kind === 'word' && !isLoneSuit(token));
  if (!words.length || tokens.some(isSureCard)) return false;
  return !isLabel(tokens[0]) || words.some(({ text }) => /^(?!10).{3}/.test(text));
}

/** `1 2 3 4` or `♠ ♥ ♦ ♣`, over the cells or the foundations. */
const isPlaceNames = (tokens: readonly Token[]): boolean =>
  tokens.length > 1 && tokens.every((token, index) => isLoneSuit(token) || token.text === String(index + 1));

/** Too long for a gap's mark, or made of lines and corners. */
const isRule = ({ tokens, text }: Scan): boolean =>
  tokens.every(isGap) &&
  (tokens.some(({ text }) => /^[^\p{L}[(]{4}|[+=\u250c-\u257f]/u.test(text)) ||
    (text.includes('|') && tokens.length > 1 && tokens.every(({ text }) => /^[-:─]{3}/.test(text))));

/** Each label begins a group. Before the first there may be a bullet; a last one may name what is before it. */
function groupByLabel(tokens: readonly Token[]): Token[][] {
  const groups: Token[][] = [];
  for (const token of tokens) {
    const isSuitsColon = token.text === ':' && isLoneSuit(groups.at(-1)?.at(-1));
    if (isSuitsColon) continue;
    if (isLabel(token) || !groups.length) groups.push([token]);
    else groups.at(-1)?.push(token);
  }
  const [first, second] = groups;
  if (!second || isLabel(first[0])) return groups;
  if (first.length === 1 && /^[-*+•]$/.test(first[0].text)) return groups.slice(1);
  return groups.length === 2 && second.length === 1 && namesPlaces(second[0])
    ? [[...second, ...first]]
    : groups;
}

function linesOfGroup(scan: Scan, group: readonly Token[]): Line[] {
  const label = isLabel(group[0]) ? group[0] : undefined;
  const tokens = group.slice(label ? 1 : 0).map((token) => (isMark(token) ? asGap(token) : token));
  if (namesPlaces(label)) {
    // A suit with no rank stands for its foundation, or only says whose the next card is.
    const places = tokens.map((token) =>
      label.kind === 'foundations' && isLoneSuit(token) ? asGap(token) : token,
    );
    const isCount = places.length === 1 && places[0].kind === 'number';
    return [lineOf(scan, isCount ? 'prose' : label.kind, places, label)];
  }
  const isHeading =
    label && label.number === undefined && (label.kind !== 'cascade' || !/[:=]/.test(label.text));
  if (!isHeading) return [lineOf(scan, 'tableau', tokens, label)];
  return [lineOf(scan, 'prose', [label]), ...(tokens.length ? [lineOf(scan, 'tableau', tokens)] : [])];
}

/** `marks` stand for gaps beside cards, so a line of them is an empty cascade, and no rule. */
function linesOf(scan: Scan, marks: ReadonlySet<string>, above?: Scan): Line[] {
  const { tokens, text } = scan;
  if (!tokens.length) return [lineOf(scan, 'blank', tokens)];
  const header = headerOf(scan);
  if (header) return [lineOf(scan, 'header', header)];
  const isUnderHeader = above?.text.includes('|') && !above.tokens.some(isGap) && !above.tokens.some(isCard);
  if (isRule(scan) && (isUnderHeader || !marks.has(tokens[0].text))) return [lineOf(scan, 'rule', tokens)];
  const isTitle = /^[\s*]*(freecell( \d+)?|[1-9]\d*)[\s*]*$/i.test(text) && tokens[0].kind !== 'ordinal';
  const isMarks = tokens.every(isMark) && (tokens.length > 1 || marks.has(tokens[0].text));
  if (isTitle || (isProse(scan) && !isMarks) || isPlaceNames(tokens)) return [lineOf(scan, 'prose', tokens)];
  return groupByLabel(tokens).flatMap((group) => linesOfGroup(scan, group));
}

/** Outside nested lists, `[]` is an empty place, and other brackets only frame a card. */
const withoutBrackets = (scan: Scan): Scan => ({
  ...scan,
  tokens: scan.tokens.flatMap((token, index, tokens) => {
    const before = tokens[index - 1];
    if (token.kind !== 'bracket')
      return before?.text === '[' ? { ...token, spaces: before.spaces + token.spaces } : token;
    return token.text === '[' && tokens[index + 1]?.text === ']' ? asGap({ ...token, text: '[]' }) : [];
  }),
});

/** No board has more lines in a row without a letter or a digit, so the middle of a longer stretch says nothing. */
const LONGEST_LULL = 64;

function scanLines(text: string): Scan[] {
  const lines = splitLines(text);
  const isLull = lines.map((line) => !/[\p{L}\p{N}]/u.test(line));
  let [from, to] = [0, 0];
  return lines.flatMap((typed, at) => {
    if (isLull[at] && at >= to) for (from = to = at; isLull[to];) to++;
    const isDeepInLull = Math.min(at - from, to - at) > LONGEST_LULL;
    return isDeepInLull ? [] : (scanLine(typed, at + 1) ?? []);
  });
}

/** Every line of a text but its comments and code fences. */
export function readLines(text: string): Line[] {
  const scans = scanLines(text);
  const flat = isNestedLists(scans) ? unnestLists(scans) : withLetterLabels(scans).map(withoutBrackets);
  const marks = new Set(
    flat.flatMap(({ tokens }) => (tokens.some(isCard) ? tokens.map(({ text }) => text) : [])),
  );
  return withBareOrdinals(withoutSideColumns(flat)).flatMap((scan, index, all) =>
    linesOf(scan, marks, all[index - 1]),
  );
}

export const isBlank = (line?: Line): boolean => line?.role === 'blank';
/** Whether a tableau line has a label, a card, or a word in the place of a card. */
export const isFilled = ({ role, label, tokens }: Line): boolean =>
  role === 'tableau' && (!!label || !tokens.every(isGap));
export const endsInMark = ({ tokens }: Line): boolean => tokens.slice(-1).some(isGap);
/** Whether the line begins with a bar, which may be a table's edge or may follow an empty field. */
export const hasBorder = ({ text }: Line): boolean => /^ *[|¦│┃║]/.test(text);
export const indentOf = ({ text }: Line): number => text.search(/\S/);
export const isUnlabelled = (line?: Line): boolean => line?.role === 'tableau' && !line.label;

/** The number of spaces that the writer puts between two cards. */
export function usualSpacing(lines: readonly Line[]): number {
  const tally = new Map<number, number>();
  for (const { tokens } of lines) {
    for (const { spaces } of tokens.filter(
      (token, index) => index && token.spaces && isCard(token) && isCard(tokens[index - 1]),
    ))
      tally.set(spaces, (tally.get(spaces) ?? 0) + 1);
  }
  return [...tally].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 1;
}
