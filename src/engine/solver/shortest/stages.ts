// A stage is how far each cascade has been dug. The cards that have never moved are buried, and the rest are loose.
import type { Card } from '../../rules/card.js';
import type { Pile } from '../../rules/pile.js';
import { MOST_CASCADES } from '../../rules/rules.js';
import { board, HOME, rankIndex, MOST_PILES, shape, TABLE } from '../board.js';
import type { Cascade } from './cascades.js';
import { KeyTable } from './key-table.js';

/** Where a stage's facts begin in `bytes`. The first are the heights of its cascades. */
export type Stage = number;

/** By suit: the first card that cannot be home yet, even if every loose card goes as soon as it can. */
export const DUE = MOST_CASCADES;
/** How many loose cards cannot have gone home by themselves yet. */
export const LINGERING = DUE + 4;
export const BLOCKED = LINGERING + 1;
/** In place of a number of parked cards: there is room for any number. */
export const UNLIMITED = -1;
const BOUNDS = MOST_PILES + 2;
/** By the number of parked cards: what the rest of the easier game is known to cost. */
export const AT_LEAST = BLOCKED + 1 - UNLIMITED;
export const AT_MOST = AT_LEAST + BOUNDS;
const STAGE_BYTES = AT_MOST + UNLIMITED + BOUNDS;
export const NEVER = 255;

export class Stages {
  readonly bytes: Uint8Array;
  readonly table: KeyTable;
  readonly cascades: readonly Cascade[];
  /** By card: where it began. One that began in a cell or at home is higher than any cascade. */
  readonly cascadeOf = new Uint8Array(52);
  readonly #indexOf = new Uint8Array(52).fill(NEVER);

  constructor(cascades: readonly Cascade[], slots: number) {
    this.cascades = cascades;
    this.table = new KeyTable(slots, 1);
    this.bytes = new Uint8Array(slots * STAGE_BYTES);
    cascades.forEach(({ cards }, cascade) =>
      cards.forEach((card, index) => {
        this.cascadeOf[card] = cascade;
        this.#indexOf[card] = index;
      }),
    );
  }

  /** The stage whose heights, each times its cascade's weight, add up to `key`. */
  find(key: number): Stage {
    this.table.key[0] = key + 1;
    const stage = this.table.find() * STAGE_BYTES;
    // Diamonds are never due at 0, so this is a new stage.
    if (!this.bytes[stage + DUE + 1]) this.#describe(stage, key);
    return stage;
  }

  /** The stage of the board, given its cascades' heights `before` the last move. Writes those `after` it. */
  ofBoard(source: Pile, before: Uint8Array, after: Uint8Array): Stage {
    const { under } = board;
    const { cascades } = this;
    let key = 0;
    for (let cascade = 0; cascade < cascades.length; cascade++) {
      const { cards, weight } = cascades[cascade];
      let height = before[cascade];
      if (cascade === source) {
        let left = 0;
        for (let card = board.tops[source]; card !== TABLE; card = under[card]) left++;
        height = Math.min(height, left);
      }
      while (height && under[cards[height - 1]] === HOME) height--;
      after[cascade] = height;
      key += weight * height;
    }
    return this.find(key);
  }

  /** How many lingering cards take up a cell of the board, or a space that any card could have. */
  parkedOnBoard(stage: Stage, heights: Uint8Array): number {
    const { under, tops } = board;
    let parked = 0;
    for (let pile = shape.firstFiller ? shape.cascades : 0; pile < shape.piles; pile++) {
      let card = tops[pile];
      if (card >= TABLE || (pile < shape.cascades && heights[pile])) continue;
      while (under[card] < TABLE) card = under[card];
      if (!this.#isGone(stage, card)) parked++;
    }
    return parked;
  }

  isLoose(stage: Stage, card: Card): boolean {
    return this.#indexOf[card] >= this.bytes[stage + this.cascadeOf[card]];
  }

  /** Whether the card may have gone home by itself. */
  #isGone(stage: Stage, card: Card): boolean {
    return card < this.bytes[stage + DUE + (card & 3)] && this.#isUnwanted(stage, card);
  }

  #isUnwanted(stage: Stage, card: Card): boolean {
    const { bytes } = this;
    const lowest = Math.min(bytes[stage + DUE + ((card & 3) ^ 1)], bytes[stage + DUE + ((card & 3) ^ 2)]);
    return card < shape.firstUnsafe || rankIndex(lowest) >= rankIndex(card);
  }

  #describe(stage: Stage, key: number): void {
    const { bytes, cascades } = this;
    for (let cascade = 0; cascade < cascades.length; cascade++) {
      const { cards, weight } = cascades[cascade];
      bytes[stage + cascade] = ((key / weight) | 0) % (cards.length + 1);
    }
    this.#sendHome(stage);
    let buried = 0;
    for (let cascade = 0; cascade < cascades.length; cascade++) {
      buried += bytes[stage + cascade];
      bytes[stage + BLOCKED] += cascades[cascade].blocked[bytes[stage + cascade]];
    }
    let gone = 0;
    for (let suit = 0; suit < 4; suit++) {
      for (let card = suit; this.#isGone(stage, card); card += 4) gone++;
    }
    bytes[stage + LINGERING] = 52 - buried - gone;
    for (let parked = UNLIMITED; parked <= MOST_PILES; parked++) {
      bytes[stage + AT_LEAST + parked] = bytes[stage + BLOCKED];
      bytes[stage + AT_MOST + parked] = buried ? NEVER : 0;
    }
  }

  /** Loose cards go home for nothing, and buried ones when they are safe. No real game is further on. */
  #sendHome(stage: Stage): void {
    const { bytes } = this;
    for (let suit = 0; suit < 4; suit++) bytes[stage + DUE + suit] = suit;
    for (let suit = 0, stuck = 0; stuck < 4; suit = (suit + 1) & 3, stuck++) {
      for (let card; (card = bytes[stage + DUE + suit]) < 52; stuck = 0) {
        if (!this.isLoose(stage, card)) {
          const height = stage + this.cascadeOf[card];
          if (bytes[height] > this.#indexOf[card] + 1 || !this.#isUnwanted(stage, card)) break;
          bytes[height]--;
        }
        bytes[stage + DUE + suit] += 4;
      }
    }
  }
}
