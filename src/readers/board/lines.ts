import { type Card, cardOf, RANKS, SUITS } from '../../rules/card.js';
import { plainText, splitLines } from '../plain-text.js';

/** A stretch of the text as it was typed. Lines and columns count from 1, as an editor shows them. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A word of a board: a card, a `-` that holds an empty place, or something unreadable. */
export interface Slot {
  readonly text: string;
  readonly card?: Card;
  /** How far it stands from the line's label, a spreadsheet's column counting as three characters. */
  readonly offset: number;
  readonly span: Span;
}

export interface Line {
  readonly span: Span;
  /** As it is written, without spaces. */
  readonly label?: string;
  /** What its label says it holds. A number alone says nothing: rows are numbered too. */
  readonly kind?: 'cells' | 'foundations' | 'cascade';
  /** The number in its label. */
  readonly number?: number;
  readonly slots: readonly Slot[];
  readonly cards: readonly Card[];
  /** In the units of `offset`, with any padding at the end. */
  readonly width: number;
}

const WORD = /[^\s,;|"]+/g;
const COLUMN_BREAK = /[\t,;|]/;
/** Matched against a label without its spaces. */
const LABEL =
  /^(?:((?:free)?cells?|fc|reserves?)|(found(?:ation)?s?|homes?)|(cascade|col(?:umn)?|pile|stack)?(\d\d?)?[.)]?)(:?)$/i;
// Filled, then hollow, each in the order of SUITS.
const SUIT_SIGNS = SUITS + '♣♦♥♠♧♢♡♤';

export const isGap = ({ text }: Pick<Slot, 'text'>): boolean => /^(-+|_+|\(?(empty|none)\)?)$/i.test(text);
export const isUnreadable = (slot: Slot): boolean => slot.card === undefined && !isGap(slot);
export const isFilled = ({ kind, number, slots }: Line): boolean =>
  !!kind || number !== undefined || slots.length > 0;
export const cardsIn = (slots: readonly Slot[]): Card[] => slots.flatMap(({ card }) => card ?? []);

/** Only on a foundation does a 0 mean "none yet" rather than ten. */
export const asFoundation = (slot: Slot): Slot =>
  /^\D-?0$/.test(slot.text) && slot.card !== undefined ? { ...slot, text: '-', card: undefined } : slot;

function readCard(text: string): Card | undefined {
  const code = text.toUpperCase().replace(/1?0/, 'T').replace('1', 'A').replace('❤', 'H');
  const [, first, second] = /^(.)-?(.)$/.exec(code) ?? [];
  const rank = Math.max(RANKS.indexOf(first), RANKS.indexOf(second));
  const suit = Math.max(SUIT_SIGNS.indexOf(first), SUIT_SIGNS.indexOf(second));
  if (rank >= 0 && suit >= 0) return cardOf(rank + 1, suit % 4);
}

/** A line in plain characters, and for each of them where it was typed. */
function tidy(typed: string): { text: string; origins: number[] } {
  let text = '';
  const origins: number[] = [];
  // A terminal's colour code, a run that is plain already, or one other character.
  // eslint-disable-next-line no-control-regex
  for (const { 0: piece, index } of typed.matchAll(/\x1b\[[\d;]{0,20}m|[ -~]+|./gu)) {
    text += plainText(piece);
    for (let at = 0; origins.length < text.length; at++) origins.push(index + Math.min(at, piece.length - 1));
  }
  return { text, origins: [...origins, typed.length] };
}

/** A label ends at its colon, or else before the first card or gap. */
function readLabel(text: string): Pick<Line, 'label' | 'kind' | 'number'> & { end: number } {
  const first = [...text.matchAll(WORD)].find(
    ([word]) => isGap({ text: word }) || readCard(word) !== undefined,
  );
  const end = text.indexOf(':') + 1 || (first?.index ?? text.length);
  const [label, cells, foundations, cascade, digits, colon] =
    LABEL.exec(text.slice(0, end).match(WORD)?.join('') ?? '') ?? [];
  // A number with nothing after it is a title.
  if (!label || (label === digits && !first && !COLUMN_BREAK.test(text))) return { end: 0 };
  const isCascade = colon || (cascade && digits);
  const kind = cells ? 'cells' : foundations ? 'foundations' : isCascade ? 'cascade' : undefined;
  return kind || digits ? { label, kind, number: digits ? Number(digits) : undefined, end } : { end: 0 };
}

/** Nothing, if it holds only a comment. */
function readLine(typed: string, line: number): Line | undefined {
  const { text: whole, origins } = tidy(typed);
  const [text, comment] = whole.split(/#|```/);
  if (comment !== undefined && !text.match(WORD)) return;
  const spanOf = (from: number, to: number): Span => ({
    line,
    column: origins[from] + 1,
    length: origins[to] - origins[from],
  });

  const { label, kind, number, end } = readLabel(text);
  const fields = text.slice(end).split(COLUMN_BREAK);
  const slots: Slot[] = [];
  let start = end;
  fields.forEach((field, column) => {
    for (const { 0: word, index } of field.matchAll(WORD)) {
      const offset = fields.length > 1 ? column * 3 : index;
      const slot = {
        text: word,
        card: readCard(word),
        offset,
        span: spanOf(start + index, start + index + word.length),
      };
      slots.push(kind === 'foundations' ? asFoundation(slot) : slot);
    }
    start += field.length + 1;
  });
  const width = fields.length > 1 ? fields.length * 3 : fields[0].length;
  return { span: spanOf(0, text.length), label, kind, number, slots, cards: cardsIn(slots), width };
}

/** Words, with no card among them. In a sentence, "as" and its like are words. */
const isProse = ({ kind, slots }: Line): boolean =>
  kind !== 'cascade' &&
  slots.some(isUnreadable) &&
  slots.every(({ card, text }) => card === undefined || /^([Aa]s|[dh]a)$/.test(text));

/** A number, or too long for a mistyped card. */
const isWordy = ({ slots }: Line): boolean =>
  slots.some((slot) => isUnreadable(slot) && /^(\d+|(?!10).{3,})$/.test(slot.text));

/** The lines of a board, blank ones included, without the words above and below it, comments and code fences. */
export function readLines(board: string): Line[] {
  const lines = splitLines(board).flatMap((typed, index) => readLine(typed, index + 1) ?? []);
  const inBody = lines.map(
    (line) => line.kind === 'cascade' || (!line.kind && isFilled(line) && !isProse(line)),
  );
  const first = inBody.indexOf(true);
  const last = inBody.lastIndexOf(true);
  const isTitle = (line: Line, index: number): boolean => index < first && (!line.kind || isWordy(line));
  const isClosing = (line: Line, index: number): boolean => index > last && isWordy(line);
  const aside = lines.map((line, index) => isProse(line) && (isTitle(line, index) || isClosing(line, index)));

  // A blank line beyond a title or a closing line is no empty cascade.
  const top = aside.lastIndexOf(true, first);
  const bottom = [...aside, true].indexOf(true, last + 1);
  return lines.filter((line, index) => !aside[index] && (isFilled(line) || (index > top && index < bottom)));
}
