/** 0 to 51, in the order AC AD AH AS 2C ... KS. */
export type Card = number;

export const RANKS = 'A23456789TJQK';
export const SUITS = 'CDHS';
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

/** `rank` runs from 1 (ace) to 13 (king); `suit` is an index into SUITS. */
export const cardOf = (rank: number, suit: number): Card => (rank - 1) * 4 + suit;
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): number => card & 3;
export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;

export const formatCard = (card: Card): string => RANKS[rankOf(card) - 1] + SUITS[suitOf(card)];
