import { board, CELL, firstParent, HOME, secondParent, TABLE } from '../board.js';
import { KeyTable } from './key-table.js';

/** A card is where it began, or on one of five other things. */
const PLACES = 6;
const CARDS_A_WORD = 11;
const KEY_WORDS = 5;

/** The transposition table: the positions searched, each in 21 bytes that tell it from every other. */
export class Visits {
  readonly #table: KeyTable;
  readonly #movesLeft: Uint8Array;
  /** By card and what it rests on: a digit in base PLACES, times the card's weight in its word of the key. */
  readonly #digits = new Int32Array(52 * 64);

  constructor(slots: number) {
    this.#table = new KeyTable(slots, KEY_WORDS);
    this.#movesLeft = new Uint8Array(slots);
    for (let card = 0; card < 52; card++) {
      [firstParent(card), secondParent(card), TABLE, CELL, HOME].forEach((below, place) => {
        this.#digits[card * 64 + below] = (place + 1) * Math.round(PLACES ** (card % CARDS_A_WORD));
      });
    }
  }

  /** Notes a visit to the board's position. Returns whether it has more moves left than any before it, and any at all. */
  add(movesLeft: number): boolean {
    const { under } = board;
    const { key } = this.#table;
    const digits = this.#digits;
    for (let word = 0, card = 0; word < KEY_WORDS; word++) {
      let sum = 1;
      for (const end = Math.min(card + CARDS_A_WORD, 52); card < end; card++)
        sum += digits[card * 64 + under[card]];
      key[word] = sum;
    }
    const slot = this.#table.find();
    if (this.#movesLeft[slot] >= movesLeft) return false;
    this.#movesLeft[slot] = movesLeft;
    return true;
  }
}
