import type { Position } from '../rules/position.js';
import { board, BOARD_WORDS, IDENTITY_WORDS, type PackedMove, setUp } from './board.js';

const PARENT = BOARD_WORDS;
const MOVE = BOARD_WORDS + 1;
const NODE_WORDS = BOARD_WORDS + 2;

/** Nodes lie in pages, so that growing never copies them or holds them twice. */
const PAGE_BITS = 8;
const PAGE_MASK = 2 ** PAGE_BITS - 1;

/** A slot of the index holds a node's number in its low bits, and part of its hash in the rest. */
const NODE_MASK = 2 ** 21 - 1;

/** The move before the first. Its piles are none of the real ones. */
const NO_MOVE = 0x3ff;

export const ROOT = 1;
/** With the index (8 MB) and a full frontier (13 MB, and 2 left from growing), these 100 MB fit the cap of 128. */
export const MOST_NODES = 1_250_000;

const offsetOf = (node: number): number => (node & PAGE_MASK) * NODE_WORDS;

function hashBoard(): number {
  const { words } = board;
  let hash = 0;
  for (let word = 0; word < IDENTITY_WORDS; word++) {
    hash = Math.imul(hash ^ words[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Every position that a search has reached, once each, with the move that reached it. Nodes count from 1. */
export class Tree {
  size = 0;
  #pages: Int32Array[] = [];
  #index = new Int32Array(0);

  /** Empties the tree but keeps its pages. Sizing the index now spares a long pause to rebuild it later. */
  reset(mostNodes: number): void {
    this.size = 0;
    const slots = 2 << (31 - Math.clz32(mostNodes * 1.5));
    this.#index = slots === this.#index.length ? this.#index.fill(0) : new Int32Array(slots);
  }

  /** How many nodes its pages have room for. */
  get capacity(): number {
    return this.#pages.length << PAGE_BITS;
  }

  /** Puts a position on the board, as the root of the empty tree. */
  setRoot(start: Position): void {
    setUp(start);
    this.add(0, NO_MOVE);
  }

  /** Adds the board as the last node, unless the tree holds it already. Returns whether it did. */
  add(parent: number, move: PackedMove): boolean {
    const hash = hashBoard();
    const slot = this.#slotOf(hash);
    if (this.#index[slot]) return false;
    this.#index[slot] = (hash & ~NODE_MASK) | ++this.size;
    this.store(this.size, parent, move);
    return true;
  }

  /** The node that holds the board, or 0. */
  find(): number {
    return this.#index[this.#slotOf(hashBoard())] & NODE_MASK;
  }

  /** Writes the board to a node, with the way that it was reached. */
  store(node: number, parent: number, move: PackedMove): void {
    const { words } = board;
    const pages = this.#pages;
    if (node >> PAGE_BITS === pages.length) pages.push(new Int32Array(NODE_WORDS << PAGE_BITS));
    const page = pages[node >> PAGE_BITS];
    const offset = offsetOf(node);
    for (let word = 0; word < BOARD_WORDS; word++) page[offset + word] = words[word];
    page[offset + PARENT] = parent;
    page[offset + MOVE] = move;
  }

  /** Puts a node's position on the board. */
  load(node: number): void {
    const { words } = board;
    const page = this.#pages[node >> PAGE_BITS];
    const offset = offsetOf(node);
    for (let word = 0; word < BOARD_WORDS; word++) words[word] = page[offset + word];
  }

  parentOf(node: number): number {
    return this.#pages[node >> PAGE_BITS][offsetOf(node) + PARENT];
  }

  moveTo(node: number): PackedMove {
    return this.#pages[node >> PAGE_BITS][offsetOf(node) + MOVE];
  }

  /** The nodes on the way to this one, without the root. */
  pathTo(node: number): number[] {
    const path = [];
    for (; node !== ROOT; node = this.parentOf(node)) path.push(node);
    return path.reverse();
  }

  /** The board's slot in the index, or the empty one where it belongs. */
  #slotOf(hash: number): number {
    const index = this.#index;
    const mask = index.length - 1;
    let slot = hash & mask;
    for (; index[slot]; slot = (slot + 1) & mask) {
      // Equal hashes are not enough: a proof must never mistake one position for another.
      if (!((index[slot] ^ hash) & ~NODE_MASK) && this.#isOnBoard(index[slot] & NODE_MASK)) break;
    }
    return slot;
  }

  #isOnBoard(node: number): boolean {
    const { words } = board;
    const page = this.#pages[node >> PAGE_BITS];
    const offset = offsetOf(node);
    for (let word = 0; word < IDENTITY_WORDS; word++) if (page[offset + word] !== words[word]) return false;
    return true;
  }
}
