// Moves as people say them: "3D to a free cell", "JH on QC", "the ace of spades home", "column 6 to cell 2".
import { type Card, suitOf } from '../rules/card.js';
import { checkMove, impliedCount, type Move, type Refusal } from '../rules/move.js';
import { FIRST_CELL, FIRST_FOUNDATION, isFoundation, type Pile, pilesOf } from '../rules/pile.js';
import { emptyCascades, emptyCells, type Position, topCard } from '../rules/position.js';
import { PILE_LETTERS } from '../rules/text/notation.js';
import { CARD_NAME, readCard, readCardName, SUIT } from './card-text.js';

/** A card wherever it lies, one pile, or the first empty one of a kind. */
type Place = { readonly card: Card } | { readonly pile: Pile } | { readonly empty: 'cell' | 'cascade' };

export interface SpokenMove {
  readonly from: Exclude<Place, { empty: string }>;
  readonly to: Place;
  /** Where the writer believes the card to be. */
  readonly origin?: Place;
  /** The destination again, as in "to column 8 onto 3S". */
  readonly echo?: Place;
  /** How many cards the writer says are moved. */
  readonly count?: number;
  /** The other cards that the writer names as moving, as in "10C-9D to JH". */
  readonly carried: readonly Card[];
}

export type SpokenRefusal =
  Refusal | { key: 'noEmptyCascade' } | { key: 'cardNotThere'; card: Card; pile: Pile };

const END = '(?![\\p{L}\\d♠-♧❤])';
const CARD = `(?:the )?(?:${CARD_NAME}|(?:10|[\\datjqk])[cdhs♠-♧❤]|[♠-♧❤](?:10|[\\datjqk])|[cdhs](?:10|[\\dtjqk]))${END}`;
const CELL = '(?:(?:free[ -]?)?cell|fc|reserve|free)';
const CASCADE = '(?:cascade|col(?:umn|\\.)?|pile|stack|tableau)';
const HOME = `(?:${SUIT} )?(?:foundations?|home)(?: pile| cell)?|up|off`;
const ARTICLE = '(?:(?:an?|the|its) )?(?:(?:empty|open|free|new) )?';
const PILE = `${ARTICLE}(?:${HOME}|${CELL}(?: ?#?[1-8]| [a-gk])?|${CASCADE}(?: ?#?(?:10|[1-9]))?|space|empty)${END}`;
const ARROW = ' ?(?:-{0,2}>|=>|[-→⇒➔➜➡⟶]) ?';
const TO = ' (?:goes )?(?:on ?to|in ?to|on top of|to|on|in) ';
/** Between the cards of a run. */
const RUN_JOINT = '[-/+]';

/**
 * Finds spoken moves in a line whose spaces are single. A bare letter or number is a pile only after "to" or an
 * arrow.
 */
export const SPOKEN_MOVE = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:move|put|place|play|send) )?(?:(?<count>a|1?\\d) cards?,? from )?` +
    `(?<from>${CARD}(?:${RUN_JOINT}${CARD}){0,12}|${CASCADE} ?(?:10|[1-9])|${CELL} ?[1-8a-gk])` +
    `(?:(?: from |: | \\((?:from )?)(?<origin>${PILE})\\)?)?(?:,(?=${TO}))?` +
    `(?:(?:${TO}|${ARROW}| (?:goes )?)(?<pile>${PILE})|(?:${TO}|${ARROW})(?<other>${CARD}|(?:10|[1-9a-hk])${END}))` +
    `(?:(?: \\(?(?:on ?to|on|in) | \\()(?<echo>${CARD}|${CASCADE} ?(?:10|[1-9])${END})(?:\\)|(?! \\p{L})))?`,
  'giu',
);

const bare = (written: string): string => written.toLowerCase().replace(/^the /, '');

const namesCell = (text: string): boolean => /cell|fc|reserve|free(?! \w{3})/.test(text);

const readAnyCard = (written: string): Card | undefined =>
  / of /i.test(written) ? readCardName(bare(written)) : readCard(bare(written));

/** The pile of `column 6`, `cell 2` or `cell b`. */
function readNumberedPile(text: string): Pile {
  const letter = text.slice(-1);
  if (/\D/.test(letter)) return PILE_LETTERS.indexOf(letter);
  return Number(text.replace(/\D/g, '')) - 1 + (namesCell(text) ? FIRST_CELL : 0);
}

function readPlace(written: string): Place {
  const text = bare(written);
  const card = readAnyCard(text);
  if (card !== undefined) return { card };
  if (PILE_LETTERS.includes(text)) return { pile: PILE_LETTERS.indexOf(text) };
  if (/foundation|home|up$|off$/.test(text)) return { pile: FIRST_FOUNDATION };
  if (/\d$| [a-gk]$/.test(text)) return { pile: readNumberedPile(text) };
  return { empty: namesCell(text) ? 'cell' : 'cascade' };
}

/** What a match of SPOKEN_MOVE says. */
export function readSpokenMove({ groups = {} }: RegExpMatchArray): SpokenMove {
  const { count, from, origin, pile, other, echo } = groups;
  // A run may be written from either end. Its highest card is the one that is moved.
  const [head, ...carried] = (from.match(new RegExp(CARD, 'giu')) ?? [])
    .flatMap((name) => readAnyCard(name) ?? [])
    .sort((one, other) => other - one);
  return {
    from: head === undefined ? { pile: readNumberedPile(bare(from)) } : { card: head },
    carried,
    to: readPlace(pile ?? other),
    origin: origin ? readPlace(origin) : undefined,
    echo: echo ? readPlace(echo) : undefined,
    count: count ? Number(count) || 1 : undefined,
  };
}

/** `f` is the sixth free cell. In a game without one, it can only be the foundations. */
export const fIsHome = ({ rules }: Position): boolean => rules.cells < 6;

const pileHolding = ({ piles }: Position, card: Card): Pile =>
  piles.findIndex((cards) => cards.includes(card));

function findDestination(position: Position, to: Place, moved?: Card): Pile | SpokenRefusal {
  if ('pile' in to) return PILE_LETTERS[to.pile] === 'f' && fIsHome(position) ? FIRST_FOUNDATION : to.pile;
  if ('empty' in to) {
    return to.empty === 'cell'
      ? (emptyCells(position)[0] ?? { key: 'noFreeCell' })
      : (emptyCascades(position)[0] ?? { key: 'noEmptyCascade' });
  }
  const pile = pileHolding(position, to.card);
  if (isFoundation(pile) && suitOf(moved ?? to.card) !== suitOf(to.card)) return { key: 'staysHome' };
  return topCard(position, pile) === to.card ? pile : { key: 'cardCovered', card: to.card };
}

/** The move that is meant, or nothing for a card that is sent home and has gone there by itself already. */
export function resolveSpokenMove(
  position: Position,
  move: SpokenMove,
  text: string,
): Move | SpokenRefusal | undefined {
  const card = 'card' in move.from ? move.from.card : undefined;
  const from = 'pile' in move.from ? move.from.pile : pileHolding(position, move.from.card);
  const to = findDestination(position, move.to, card);
  if (typeof to !== 'number') return to;
  if (isFoundation(from) && isFoundation(to)) return;
  const absent = [from, to].find((pile) => !pilesOf(position.rules).includes(pile));
  if (absent !== undefined) return { key: 'noSuchPile', pile: absent };
  if (move.echo && findDestination(position, move.echo, card) !== to) return { key: 'moveUnreadable', text };
  if (card === undefined)
    return checkMove(position, from, to, move.count ?? impliedCount(position, from, to));
  if (move.origin && 'pile' in move.origin && move.origin.pile !== from)
    return { key: 'cardNotThere', card, pile: move.origin.pile };
  const run = position.piles[from].slice(position.piles[from].indexOf(card));
  const stray = move.carried.find((other) => !run.includes(other));
  if (stray !== undefined) return { key: 'cardNotThere', card: stray, pile: from };
  return checkMove(position, from, to, run.length);
}
