import { shape } from './board.js';
import { facts } from './survey.js';

const BITS = 11;

/** Counts positions by their outline, so that a scan can prefer one unlike those it has. */
export class Crowd {
  readonly #counts = new Int32Array(2 ** BITS);

  /** Counts the surveyed board, and returns how many came before it with about as many runs in each cascade. */
  join(): number {
    const { firstHead } = facts;
    let outline = 0;
    for (let cascade = 0; cascade < shape.cascades; cascade++) {
      outline = (outline << 3) ^ ((firstHead[cascade + 1] - firstHead[cascade]) >> 1);
    }
    return this.#counts[Math.imul(outline, 0x9e3779b1) >>> (32 - BITS)]++;
  }

  clear(): void {
    this.#counts.fill(0);
  }
}
