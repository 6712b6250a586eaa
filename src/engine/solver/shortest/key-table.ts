/** Past this share of its slots, a table is slow to search. */
export const MOST_LOAD = 0.8;

/** Gives each key a slot of its own. It never grows, so it never pauses to rehash. */
export class KeyTable {
  /** Write a key here before calling `find`. Its first word must not be 0, which marks an empty slot. */
  readonly key: Int32Array;
  readonly #keys: Int32Array;
  readonly #slots: number;
  #size = 0;

  constructor(slots: number, keyWords: number) {
    this.key = new Int32Array(keyWords);
    this.#keys = new Int32Array(slots * keyWords);
    this.#slots = slots;
  }

  get isFull(): boolean {
    return this.#size > this.#slots * MOST_LOAD;
  }

  /** The slot of `key`, which is added if it is new. */
  find(): number {
    const { key } = this;
    const { length } = key;
    const keys = this.#keys;
    let hash = 0;
    for (let word = 0; word < length; word++) {
      hash = Math.imul(hash ^ key[word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = (hash >>> 1) % this.#slots; ; slot = slot + 1 < this.#slots ? slot + 1 : 0) {
      const at = slot * length;
      if (!keys[at]) {
        for (let word = 0; word < length; word++) keys[at + word] = key[word];
        this.#size++;
      }
      // Equal hashes are not enough: a proof must never mistake one position for another.
      let same = 0;
      while (same < length && keys[at + same] === key[same]) same++;
      if (same === length) return slot;
    }
  }
}
