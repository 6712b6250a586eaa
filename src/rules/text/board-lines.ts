import { type Card, cardOf, RANKS, SUITS } from '../card.js';

/** A word of a board: a card, a `-` that holds an empty place, or something unreadable. */
export interface Slot {
  readonly text: string;
  readonly card?: Card;
  /** How far along the line it stands, a spreadsheet's column counting as three characters. */
  readonly offset: number;
}

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  /** What its label says it holds. */
  readonly kind?: 'cells' | 'foundations' | 'cascade';
  /** The number in a cascade's label, or 0. */
  readonly cascade: number;
  readonly slots: readonly Slot[];
  readonly cards: readonly Card[];
  /** Whether its spacing leaves room for a card that is not there. */
  readonly hasGap: boolean;
}

const WORD = /[^\s,;|"]+/g;
const COLUMN_BREAK = /[\t,;|]/;
const LABEL = /^(?:((?:free)?cells|fc)|(found(?:ation)?s)|(?:cascade|column)?([1-8]?))$/i;
// Filled, then hollow, each in the order of SUITS.
const SUIT_SIGNS = SUITS + '♣♦♥♠♧♢♡♤';

export const isUnreadable = ({ text, card }: Slot): boolean => card === undefined && !/^--?$/.test(text);

function readCard(text: string): Card | undefined {
  const code = text.toUpperCase().replace(/1?0/, 'T').replace('1', 'A').replace('❤', 'H');
  const [, first, second] = /^(.)-?(.)$/.exec(code) ?? [];
  const rank = Math.max(RANKS.indexOf(first), RANKS.indexOf(second));
  const suit = Math.max(SUIT_SIGNS.indexOf(first), SUIT_SIGNS.indexOf(second));
  if (rank >= 0 && suit >= 0) return cardOf(rank + 1, suit % 4);
}

function readLine(text: string, number: number): Line {
  const colon = text.indexOf(':');
  const label = colon < 0 ? null : LABEL.exec(text.slice(0, colon).match(WORD)?.join('') ?? '');
  const kind = label ? (label[1] ? 'cells' : label[2] ? 'foundations' : 'cascade') : undefined;
  if (label) text = text.slice(colon + 1);
  // Only here does a 0 mean "none yet" rather than ten.
  if (kind === 'foundations') text = text.replace(/[cdhs♠-♧❤]-?0/gi, '-');

  const columns = text.split(COLUMN_BREAK);
  const slots = columns.flatMap((column, index) =>
    [...column.matchAll(WORD)].map((word) => ({
      text: word[0],
      card: readCard(word[0]),
      offset: columns.length > 1 ? index * 3 : word.index,
    })),
  );
  return {
    number,
    kind,
    cascade: Number(label?.[3] ?? 0),
    slots,
    cards: slots.flatMap(({ card }) => card ?? []),
    // Neighbours start at most 5 apart, as in "10S  9H"; a missing card makes that 6 or more.
    hasGap: slots.some(({ offset }, index) => offset - (slots[index - 1]?.offset ?? -3) > 5),
  };
}

/** The lines of a board, blank ones included, without its title, comments and code fences. */
export function readLines(board: string): Line[] {
  const texts = board
    .normalize('NFKC')
    .replace(/\u200b/g, ' ') // A space, though it has no width
    // eslint-disable-next-line no-control-regex
    .replace(/\p{DI}|\x1b\[[\d;]{0,20}m/gu, '') // Byte-order marks, emoji selectors, a terminal's colours
    .replace(/\p{Pd}/gu, '-')
    .split(/\r\n|[\n-\r\x85\u2028\u2029]/);
  let lines: Line[] = [];
  let begun = false;
  texts.forEach((text, index) => {
    const [content, comment] = text.split(/#|```/);
    const line = readLine(content, index + 1);
    const { kind, slots, cards } = line;
    if (!kind && !slots.length && comment !== undefined) return;
    // A title can spell a card by chance ("as"). Taking cards for a title is safe: they are then missing.
    if (!begun && !kind && slots.some(isUnreadable) && cards.length * 2 < slots.length) {
      lines = lines.filter((above) => above.kind);
    } else {
      begun ||= kind ? kind === 'cascade' : slots.length > 0;
      lines.push(line);
    }
  });
  return lines;
}
