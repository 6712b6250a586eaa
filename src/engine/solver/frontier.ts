import type { PackedMove } from './board.js';
import { min } from './branchless.js';

/** Costs are held to this many values, from the lowest up. */
const COSTS = 2048;
const LOWEST_COST = -512;
const NONE = 0;
const ENTRY_WORDS = 3;
const MOST_ENTRIES = 2 ** 20;

/** Moves that wait to be tried, cheapest first: a stack for each cost, so nothing is ever sorted. */
export class Frontier {
  /** The node and move that `pop` took. */
  node = 0;
  move: PackedMove = 0;
  size = 0;
  /** Whether a move was ever dropped. If so, an empty queue proves nothing. */
  lossy = false;

  #stacks = new Int32Array(COSTS);
  #cheapest = COSTS;
  /** For each entry: the next on its stack, its node and its move. */
  #entries = new Int32Array(ENTRY_WORDS * 2 ** 11);
  #end = ENTRY_WORDS;
  #spare = NONE;

  push(cost: number, node: number, move: PackedMove): void {
    let entry = this.#spare;
    if (entry) this.#spare = this.#entries[entry];
    else if (this.#end < this.#entries.length || this.#grow())
      entry = (this.#end += ENTRY_WORDS) - ENTRY_WORDS;
    else return;
    const stack = Math.min(Math.max(cost - LOWEST_COST, 0), COSTS - 1);
    const entries = this.#entries;
    const stacks = this.#stacks;
    entries[entry] = stacks[stack];
    entries[entry + 1] = node;
    entries[entry + 2] = move;
    stacks[stack] = entry;
    this.#cheapest = min(this.#cheapest, stack);
    this.size++;
  }

  pop(): void {
    const stacks = this.#stacks;
    let stack = this.#cheapest;
    while (stacks[stack] === NONE) stack++;
    this.#cheapest = stack;
    const entry = stacks[stack];
    const entries = this.#entries;
    stacks[stack] = entries[entry];
    this.node = entries[entry + 1];
    this.move = entries[entry + 2];
    entries[entry] = this.#spare;
    this.#spare = entry;
    this.size--;
  }

  /** Drops the moves that wait. */
  clear(): void {
    if (this.size) {
      this.lossy = true;
      this.#stacks.fill(NONE, this.#cheapest);
    }
    this.#cheapest = COSTS;
    this.#end = ENTRY_WORDS;
    this.#spare = NONE;
    this.size = 0;
  }

  /** Starts afresh, with nothing dropped. */
  reset(): void {
    this.clear();
    this.lossy = false;
  }

  #grow(): boolean {
    const full = this.#entries;
    if (full.length >= MOST_ENTRIES * ENTRY_WORDS) return !(this.lossy = true);
    (this.#entries = new Int32Array(full.length * 8)).set(full);
    return true;
  }
}
