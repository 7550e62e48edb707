import { limits } from '../support/limits.js';
import { clz32, imul } from '../support/words.js';

/** Words in an entry: three of key, and then the result in the low bits, under the work that it saves. */
const ENTRY = 4;
export const RESULT_BITS = 24;
const FIRST_BUCKETS = 2 ** 9;

/** Results by a key of three words. It grows up to a limit, and then a new entry pushes out the cheaper of two. */
export class TranspositionTable {
  private words = new Int32Array(2 * ENTRY * FIRST_BUCKETS);
  private mask = FIRST_BUCKETS - 1;
  private written = 0;

  /** The result, or -1. */
  get(a: number, b: number, c: number): number {
    const { words } = this;
    let at = this.bucketOf(a, b, c);
    if (words[at] !== a || words[at + 1] !== b || words[at + 2] !== c) at += ENTRY;
    const isThere =
      words[at] === a && words[at + 1] === b && words[at + 2] === c && words[at + 3] !== 0;
    return isThere ? words[at + 3]! & ((1 << RESULT_BITS) - 1) : -1;
  }

  set(a: number, b: number, c: number, result: number, work: number): void {
    if (++this.written > this.mask && 16 * this.words.length <= limits.solvedBytes) this.grow();
    this.put(a, b, c, ((32 - clz32(work | 1)) << RESULT_BITS) | result);
  }

  private put(a: number, b: number, c: number, entry: number): void {
    const { words } = this;
    let at = this.bucketOf(a, b, c);
    const isAt = (k: number): boolean => words[k] === a && words[k + 1] === b && words[k + 2] === c;
    if (
      !isAt(at) &&
      (isAt(at + ENTRY) || words[at + 3]! >> RESULT_BITS > words[at + ENTRY + 3]! >> RESULT_BITS)
    )
      at += ENTRY;
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = entry;
  }

  private bucketOf(a: number, b: number, c: number): number {
    const hash = imul(
      imul(a ^ (a >>> 15), 0x9e3779b1) ^ imul(b ^ (b >>> 13), 0x7feb352d) ^ imul(c, 0x2c1b3c6d),
      0x846ca68b,
    );
    return ((hash ^ (hash >>> 16)) & this.mask) * 2 * ENTRY;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(4 * old.length);
    this.mask = 4 * (this.mask + 1) - 1;
    for (let at = 0; at < old.length; at += ENTRY)
      if (old[at + 3] !== 0) this.put(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
  }
}
