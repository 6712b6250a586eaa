import { shape } from './board.js';
import { facts } from './analysis.js';

const BITS = 11;

/** Counts positions by a coarse signature, so that a scan can prefer one unlike those that it has seen. */
export class NoveltyCounter {
  readonly #counts = new Int32Array(2 ** BITS);

  /** Counts the analysed board, and returns how many came before it with about as many runs in each cascade. */
  count(): number {
    const { firstHead } = facts;
    let signature = 0;
    for (let cascade = 0; cascade < shape.cascades; cascade++) {
      signature = (signature << 3) ^ ((firstHead[cascade + 1] - firstHead[cascade]) >> 1);
    }
    return this.#counts[Math.imul(signature, 0x9e3779b1) >>> (32 - BITS)]++;
  }

  clear(): void {
    this.#counts.fill(0);
  }
}
