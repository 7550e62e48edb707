import { limits } from '../support/limits.js';
import { clz32, imul } from '../support/words.js';

export const RESULT_BITS = 24;
const FIRST_BUCKETS = 2 ** 9;

/**
 * Results by a position of some words, and one more word for its state, such as the turn. Keys are
 * stored whole, so there are no false hits. The table grows up to a limit. A bucket has two entries,
 * and a new one replaces the one that saves less work.
 */
export class TranspositionTable {
  /** An entry is the position, the state, and the result in the low bits, under the work that it saves. */
  private words: Int32Array;
  private readonly entry: number;
  private mask = FIRST_BUCKETS - 1;
  private written = 0;
  private readonly pair = new Int32Array(2);

  constructor(private readonly size = 2) {
    this.entry = size + 2;
    this.words = new Int32Array(2 * this.entry * FIRST_BUCKETS);
  }

  /** The result for the position that starts at a place in `keys`, or -1. */
  get(keys: Int32Array, from: number, state: number): number {
    let at = this.bucketOf(keys, from, state);
    if (!this.holds(at, keys, from, state) && !this.holds((at += this.entry), keys, from, state))
      return -1;
    return this.words[at + this.size + 1]! & ((1 << RESULT_BITS) - 1);
  }

  set(keys: Int32Array, from: number, state: number, result: number, work: number): void {
    if (++this.written > this.mask && 16 * this.words.length <= limits.solvedBytes) this.grow();
    this.put(keys, from, state, ((32 - clz32(work | 1)) << RESULT_BITS) | result);
  }

  /** A position of two words as `keys`. It is good until the next call. */
  keysOf(low: number, high: number): Int32Array {
    this.pair[0] = low;
    this.pair[1] = high;
    return this.pair;
  }

  private holds(at: number, keys: Int32Array, from: number, state: number): boolean {
    const { words, size } = this;
    for (let k = 0; k < size; k++) if (words[at + k] !== keys[from + k]) return false;
    return words[at + size] === state && words[at + size + 1] !== 0;
  }

  private put(keys: Int32Array, from: number, state: number, result: number): void {
    const { words, size, entry } = this;
    let at = this.bucketOf(keys, from, state);
    const savesMore =
      words[at + size + 1]! >> RESULT_BITS > words[at + entry + size + 1]! >> RESULT_BITS;
    if (savesMore ? !this.holds(at, keys, from, state) : this.holds(at + entry, keys, from, state))
      at += entry;
    for (let k = 0; k < size; k++) words[at + k] = keys[from + k]!;
    words[at + size] = state;
    words[at + size + 1] = result;
  }

  private bucketOf(keys: Int32Array, from: number, state: number): number {
    let hash = imul(state, 0x2c1b3c6d);
    for (let k = 0; k < this.size; k++) {
      hash = imul(hash ^ keys[from + k]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = imul(hash, 0x846ca68b);
    return ((hash ^ (hash >>> 16)) & this.mask) * 2 * this.entry;
  }

  private grow(): void {
    const { words: old, size } = this;
    this.words = new Int32Array(4 * old.length);
    this.mask = 4 * (this.mask + 1) - 1;
    for (let at = 0; at < old.length; at += this.entry)
      if (old[at + size + 1] !== 0) this.put(old, at, old[at + size]!, old[at + size + 1]!);
  }
}
