import { forms, mix, withRoom } from '@coalition-games/core/internal';
import { isMember } from './coalition.js';

/** Words in a signature. More refute little more, and take longer to test. */
export const WORDS = 8;

/**
 * Who wins a game under 256 fixed orders of turns, one bit each.
 *
 * Theorem 2 holds for any order of turns, not just the cyclic one. So x ≤_C y needs every bit of x
 * to be set in y, which refutes most comparisons without a look at any option. Each word stands
 * for a cycle of 32 turns, and bit b for starting at turn b.
 */
export class Signatures {
  words = new Int32Array(64 * WORDS);
  private known = new Uint8Array(64);
  /** For each player and word, the turns of the cycle that are that player's. */
  private readonly turns: Int32Array;

  constructor(
    private readonly players: number,
    private readonly mask: number,
  ) {
    this.turns = new Int32Array(players * WORDS);
    let state = 0;
    const random = (): number => (mix((state += 0x9e3779b9) | 0) >>> 0) / 2 ** 32;
    for (let word = 0; word < WORDS; word++) {
      // Unequal shares of the turns keep some bits telling when one side is far ahead.
      const shares = Array.from({ length: players }, () => 1 + 4 * random());
      const total = shares.reduce((a, b) => a + b);
      for (let turn = 0; turn < 32; turn++) {
        let player = 0;
        for (let rest = random() * total; player < players - 1; player++) {
          if ((rest -= shares[player]!) < 0) break;
        }
        this.turns[player * WORDS + word]! |= 1 << turn;
      }
    }
  }

  /** Makes sure that x and all its followers have signatures. */
  cover(x: number): void {
    if (x >= this.known.length || this.known[x] === 0) this.computeUpTo(x);
  }

  /** False when x ≤ y cannot hold. */
  allow(x: number, y: number): boolean {
    const { words } = this;
    for (let word = 0; word < WORDS; word++) {
      if ((words[x * WORDS + word]! & ~words[y * WORDS + word]!) !== 0) return false;
    }
    return true;
  }

  private computeUpTo(root: number): void {
    const known = (this.known = withRoom(this.known, root + 1));
    this.words = withRoom(this.words, known.length * WORDS);
    const { data, start } = forms;
    const stack = [root];
    while (stack.length > 0) {
      const waiting = stack.length;
      const x = stack[waiting - 1]!;
      const at = start[x]!;
      for (let k = data[at + 1]!; k < data[at + this.players + 1]!; k++) {
        if (known[data[k]!] === 0) stack.push(data[k]!);
      }
      if (stack.length > waiting) continue;
      if (known[x] === 0) this.compute(x);
      known[x] = 1;
      stack.pop();
    }
  }

  private compute(x: number): void {
    const { words, turns } = this;
    const { data } = forms;
    for (let p = 1, at = forms.start[x]! + 1; p <= this.players; p++, at++) {
      // A member needs some option that wins, and anyone else some option that loses.
      const flip = isMember(this.mask, p) ? 0 : -1;
      const [first, end] = [data[at]!, data[at + 1]!];
      for (let word = 0; word < WORDS; word++) {
        let some = 0;
        for (let k = first; k < end; k++) some |= words[data[k]! * WORDS + word]! ^ flip;
        const next = some ^ flip;
        words[x * WORDS + word]! |= ((next >>> 1) | (next << 31)) & turns[(p - 1) * WORDS + word]!;
      }
    }
  }
}
