import { PairTable } from '../engine/pair-table.js';
import { LimitError } from '../errors.js';
import { limits } from '../limits.js';

export type Key = string | number | bigint;

/** Results are not negative. */
export const UNSEEN = -1;
export const OPEN = -2;

export function isWhole(key: Key): key is number {
  return typeof key === 'number' && Number.isInteger(key);
}

export function highWord(key: number): number {
  return Math.floor(key / 2 ** 32) | 0;
}

/** About what a `Map` spends on an entry, besides the characters of its key. */
const ENTRY_BYTES = 80;

/** What is known of each position. Integer keys stay off JavaScript's heap. */
export class PositionTable {
  private readonly integers = new PairTable();
  private readonly others = new Map<Key, number>();
  private bytes = 0;

  /** `share` is the part of the room for keys that this table may use. */
  constructor(
    private readonly caller: string,
    private readonly share = 1,
  ) {}

  get(key: Key): number {
    if (!isWhole(key)) return this.others.get(spread(key)) ?? UNSEEN;
    const stored = this.integers.get(key | 0, highWord(key));
    return stored < 0 ? UNSEEN : stored + OPEN;
  }

  set(key: Key, result: number): void {
    if (isWhole(key)) {
      this.integers.set(key | 0, highWord(key), result - OPEN);
      return;
    }
    const { size } = this.others;
    const own = spread(key);
    this.others.set(own, result);
    if (this.others.size > size)
      this.bytes += ENTRY_BYTES + (typeof own === 'string' ? own.length : 0);
    if (this.bytes > limits.keyBytes * this.share) {
      throw new LimitError(
        `${this.caller}: the keys of ${size} positions fill their room; integer keys need far less`,
      );
    }
  }
}

/** V8 hashes only the low 64 bits of a bigint, so wide boards would all collide. */
function spread(key: Key): Key {
  return typeof key === 'bigint' && BigInt.asIntN(64, key) !== key
    ? `\uffff${key.toString(32)}`
    : key;
}
