import { type Card, cardOf, RANKS, SUITS } from '../rules/card.js';

// Filled, then hollow, each in the order of SUITS.
const SUIT_SIGNS = SUITS + '♣♦♥♠♧♢♡♤';

/** Patterns, to be matched without regard to case. */
export const SUIT = '(?:clubs?|diamonds?|hearts?|spades?|[cdhs♠-♧❤])';
export const RANK = '(?:ace|jack|queen|king|ten|1[0-3]|[\\datjqk])';

const suitIndex = (text: string): number => SUIT_SIGNS.indexOf(text[0].toUpperCase().replace('❤', 'H')) % 4;

/** A rank and a suit that match RANK and SUIT. A rank of 0 is a ten. */
export const cardFrom = (rank: string, suit: string): Card =>
  cardOf(/\d/.test(rank) ? Number(rank) || 10 : RANKS.indexOf(rank[0].toUpperCase()) + 1, suitIndex(suit));

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
/** A pattern for a card in words: `10 of clubs`, `two of hearts`. */
export const CARD_NAME = `(?:${RANK}|${NUMBER_WORDS.join('|')}) of ${SUIT}`;

/** The card of a text that matches CARD_NAME. */
export function readCardName(name: string): Card {
  const [rank, suit] = name.toLowerCase().split(' of ');
  return cardFrom(NUMBER_WORDS.includes(rank) ? String(NUMBER_WORDS.indexOf(rank) + 2) : rank, suit);
}

const SHORT_CARD = /^(?:(10|[\datjqk])-?([cdhs♠-♧❤])|([cdhs♠-♧❤])-?(10|[\datjqk]))$/i;

/** A card in one word, rank or suit first: `TH`, `10♥`, `h-0`. */
export function readCard(word: string): Card | undefined {
  const [isCard, rank, suit, firstSuit, lastRank] = SHORT_CARD.exec(word) ?? [];
  if (isCard) return cardFrom(rank ?? lastRank, suit ?? firstSuit);
}
