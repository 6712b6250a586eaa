// Cuts a line of text into tokens. Each remembers where it stood, since in a table that is half of its meaning.
import type { Card } from '../../rules/card.js';
import { CARD_NAME, cardFrom, RANK, readCard, readCardName, SUIT } from '../card-text.js';
import { plainText } from '../plain-text.js';
import type { Span } from './problem.js';

/** A `heading` stands over all the cascades. An `ordinal`, such as `3:`, numbers a cascade or a row. */
const LABELS = {
  cells: '(?:free[ _-]?)?cells?|fcs?|reserves?|free(?= ?:|(?<=^\\W*free))',
  foundations:
    '(?:(?:clubs|diamonds|hearts|spades) (?=foundation,))?(?:found(?:ation)?s?|homes?)(?: ?(?:cells?|piles?))?',
  heading: 'cascades|col(?:umn)?s|piles|stacks|rows|table(?:aux?)?|board',
  cascade: 'cascade|col(?:umn)?\\.?|pile|stack|[cpt](?=\\d\\d?:)',
  row: 'row|r(?=\\d)',
};

export type LabelKind = keyof typeof LABELS | 'ordinal';

export interface Token {
  /** A `gap` marks an empty place. A `word` is anything that is not understood. */
  readonly kind: 'card' | 'gap' | 'number' | 'word' | 'bracket' | LabelKind;
  readonly text: string;
  readonly card?: Card;
  /** The value of a numbered label or of a number. */
  readonly number?: number;
  /** Characters before the token on its line, as they look in a fixed-width font. */
  readonly offset: number;
  /** Spaces between the token and whatever is written before it. */
  readonly spaces: number;
  /** Tabs, commas, semicolons and bars before the token on its line. */
  readonly field: number;
  readonly span: Span;
}

export interface Scan {
  /** In plain characters, without its comment. */
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly fields: number;
  readonly span: Span;
}

const SEPARATORS = '\\t,;|¦│┃║';
const IN_WORD = `[^\\s${SEPARATORS}:"'‘-‟\`<>()[\\]{}]`;
const WORDS = new RegExp(`${IN_WORD}+`, 'gu');
const WORD_END = '(?![\\p{L}\\d♠-♧❤])';
/** Bold, quotes and a remark in brackets may stand before the colon: `**Free cells (3)**:`. */
const LABEL_END = `(?:(?: ?\\([^)]{0,20}\\)|, buried card first)?[*_"']* ?[:=][*_]{0,2}(?![*_]))`;
const CARD = '(?:10|[2-9atjqk])[cdhs♠-♧❤]';

const LABEL_NAMES = Object.entries(LABELS).map(([kind, names]) => `(?<${kind}>${names})`);

const TOKEN = new RegExp(
  [
    `(?<separator>[${SEPARATORS}])`,
    `(?<gap>\\[ *[-_.x]* *\\](?<!\\[\\])|\\( *\\)|""|''|no cards|is empty|:-+:|-{3,}:|:-{3,})`,
    `(?<bracket>[[\\]])`,
    `(?<named>${CARD_NAME})${WORD_END}`,
    `[*_]{0,2}(?:${LABEL_NAMES.join('|')})(?: ?#?(?<digits>\\d\\d?))?${WORD_END}(?:${LABEL_END}|[.)*]{0,2})`,
    `(?<![\\p{L}\\d]['’]?)(?<suit>${SUIT})["']?(?: ?[:=] ?|[- ])["']?(?<rank>${RANK})${WORD_END}`,
    `[#*]{0,2}(?<ordinal>\\d\\d?)(?:\\**:\\**|[.)](?![.]))|:`,
    // One of several cards that are run together: `JDKD2S`, `JD-KD-2S`.
    `(?<joined>${CARD})(?=(?:[-/→]?${CARD}){1,51}${WORD_END})[-/→]?`,
    `${IN_WORD}+`,
  ].join('|'),
  'giu',
);
const GAP = /^([-_.·•∙⋅*~=+−/∅○◦□☐▢\u2500-\u259f🂠]+|x+|o|00+|n\/a|empty|none|null|nil|blank)$/iu;
const LONE_SUIT = new RegExp(`^${SUIT}-*$`, 'i');

type Meaning = Pick<Token, 'kind' | 'card' | 'number'>;

function meaningOf({ 0: text, groups = {} }: RegExpMatchArray): Meaning {
  const { gap, bracket, digits, suit, rank, ordinal, joined, named } = groups;
  if (bracket) return { kind: 'bracket' };
  if (suit) return { kind: 'card', card: cardFrom(rank, suit) };
  if (named) return { kind: 'card', card: readCardName(named) };
  if (ordinal) return { kind: 'ordinal', number: Number(ordinal) };
  if (text === ':') return { kind: 'cascade' };
  const kind = Object.keys(LABELS).find((name) => groups[name]) as LabelKind | undefined;
  if (kind) return { kind, number: digits ? Number(digits) : undefined };
  if (gap || GAP.test(text)) return { kind: 'gap' };
  const bare = joined ?? text.replace(/^[*_]{1,2}|[*_.]{1,2}$/g, '');
  if (/^\d\d?$/.test(bare)) return { kind: 'number', number: Number(bare) };
  const card = readCard(bare);
  return { kind: card === undefined ? 'word' : 'card', card };
}

/** A line in plain characters, and for each of them where it was typed. */
function normalise(typed: string): { plain: string; origins: number[] } {
  let plain = '';
  const origins: number[] = [];
  // A terminal's colour code, a run that is plain already, or one other character.
  // eslint-disable-next-line no-control-regex
  for (const { 0: piece, index } of typed.matchAll(/\x1b\[[\d;]{0,20}m|[ -~]+|./gu)) {
    plain += plainText(piece);
    for (let at = 0; origins.length < plain.length; at++)
      origins.push(index + Math.min(at, piece.length - 1));
  }
  return { plain, origins: [...origins, typed.length] };
}

/** `#` begins a comment, but not in `Column #3` or `#3:`, nor as a Markdown heading that is a label. */
const COMMENT = /(```|#(?<!(cascade|col|column|pile|stack|row) ?#)(?!\d\d?:)).*/i;
const MARKDOWN_LABEL = new RegExp(
  `^#+(?= (?:${LABELS.cells}|${LABELS.foundations}|${LABELS.heading}):?\\s*$)`,
  'i',
);

/** Among cards, with no word after it, `##` marks a gap. */
function withoutComment(line: string): string {
  const text = line.replace(COMMENT, '');
  const words = line.slice(text.length).match(WORDS) ?? [];
  const isMark = (word = ''): boolean => /^###?$/.test(word);
  const holdsMarks = isMark(words[0]) && words.every((word) => isMark(word) || readCard(word) !== undefined);
  return holdsMarks && !/^\s*#+(\s*$| :)/.test(line) ? line : text;
}

/** The tokens of a line, or nothing if it holds only a comment. */
export function scanLine(typed: string, line: number): Scan | undefined {
  const { plain, origins } = normalise(typed);
  const whole = plain.replace(MARKDOWN_LABEL, (hashes) => ' '.repeat(hashes.length));
  const text = withoutComment(whole);
  const spanOf = (from: number, to: number): Span => ({
    line,
    column: origins[from] + 1,
    length: origins[to] - origins[from],
  });

  const tokens: Token[] = [];
  let field = 0;
  // Not matchAll, which would copy this long pattern for every line.
  for (let match; (match = TOKEN.exec(text));) {
    const { 0: word, index: offset } = match;
    if (match.groups?.separator) {
      field++;
      continue;
    }
    let spaces = 0;
    while (text[offset - spaces - 1] === ' ') spaces++;
    // Spreading the meaning would give each token a hidden class of its own, which slows all that reads them.
    const { kind, card, number } = meaningOf(match);
    tokens.push({
      kind,
      card,
      number,
      text: word,
      offset,
      spaces,
      field,
      span: spanOf(offset, offset + word.length),
    });
  }
  if (tokens.length || text === whole)
    return { text, tokens, fields: field + 1, span: spanOf(0, text.length) };
}

export const isLoneSuit = (token?: Token): boolean => LONE_SUIT.test(token?.text ?? '');
export const namesPlaces = (token?: Token): token is Token & { kind: 'cells' | 'foundations' } =>
  token?.kind === 'cells' || token?.kind === 'foundations';
export const isGap = ({ kind }: Token): boolean => kind === 'gap';
/** At the start of a line, a mark of one character may be a list's bullet and no gap. */
export const mayBeBullet = (token: Token): boolean => isGap(token) && token.text.length === 1;
export const isCard = ({ kind }: Token): boolean => kind === 'card';
export const isLabel = ({ kind }: Token): boolean => kind === 'ordinal' || kind in LABELS;
export const isUnreadable = (token: Token): boolean => !isCard(token) && !isGap(token);
export const cardsIn = (tokens: readonly Token[]): Card[] => tokens.flatMap((token) => token?.card ?? []);
export const endOf = ({ offset, text }: Token): number => offset + text.length;
export const asGap = (token: Token): Token => ({ ...token, kind: 'gap', card: undefined });
