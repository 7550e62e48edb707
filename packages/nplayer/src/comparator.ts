import { forms, Operation, withRoom } from '@coalition-games/core/internal';
import { isMember } from './coalition.js';
import { Signatures, WORDS } from './signatures.js';

/**
 * Decides ≤_C (Definition 3), which is where nearly all time goes.
 *
 * A comparison first lists the demands that neither signatures nor the cache can settle, each
 * with its possible answers. Only if every demand has one does it recurse.
 */
export class Comparator {
  private readonly signatures: Signatures;
  private readonly comparing = new Operation('leq', 1, (x, y) => this.decide(x, y));
  /** A stack of open demands: the end of the entry, then the pairs of which one must hold. */
  private open = new Int32Array(256);
  private top = 0;
  /** Keeps the compiler from dropping the reads of `touch`. */
  sink = 0;

  constructor(
    private readonly players: number,
    private readonly mask: number,
  ) {
    this.signatures = new Signatures(players, mask);
  }

  leq(x: number, y: number): boolean {
    if (x === y) return true;
    const { signatures } = this;
    signatures.cover(x);
    signatures.cover(y);
    this.top = 0;
    return signatures.allow(x, y) && this.comparing.apply(x, y) === 1;
  }

  private decide(x: number, y: number): number {
    const base = this.top;
    let holds = true;
    for (let p = 1; holds && p <= this.players; p++) {
      holds = isMember(this.mask, p) ? this.listDemands(x, y, p, 0) : this.listDemands(y, x, p, -1);
    }
    holds &&= this.dropSettled(base);
    const end = this.top;
    for (let demand = base; holds && demand < end; demand = this.open[demand]!) {
      holds = false;
      for (let k = demand + 1; !holds && k < this.open[demand]!; k += 2) {
        holds = this.comparing.apply(this.open[k]!, this.open[k + 1]!) === 1;
      }
    }
    this.top = base;
    return holds ? 1 : 0;
  }

  /** Drops the demands that the cache meets, and the pairs it refutes. False if a demand has none left. */
  private dropSettled(base: number): boolean {
    const { open, comparing, top } = this;
    let sink = 0;
    for (let demand = base; demand < top; demand = open[demand]!) {
      for (let k = demand + 1; k < open[demand]!; k += 2)
        sink ^= comparing.touch(open[k]!, open[k + 1]!);
    }
    this.sink = sink;
    let kept = base;
    for (let demand = base, end; demand < top; demand = end) {
      end = open[demand]!;
      let next = kept + 1;
      let known = 0;
      for (let k = demand + 1; known !== 1 && k < end; k += 2) {
        known = comparing.peek(open[k]!, open[k + 1]!);
        if (known >= 0) continue;
        open[next++] = open[k]!;
        open[next++] = open[k + 1]!;
      }
      if (known === 1) continue;
      if (next === kept + 1) return false;
      open[kept] = next;
      kept = next;
    }
    this.top = kept;
    return true;
  }

  /**
   * Stacks the open demands of one player, or gives false if an option has no possible answer.
   * `flip` is 0 when answers must be at least as good for C, and -1 when at most.
   */
  private listDemands(asking: number, answering: number, player: number, flip: number): boolean {
    const { data, start } = forms;
    const { words } = this.signatures;
    const first = data[start[answering]! + player]!;
    const end = data[start[answering]! + player + 1]!;
    const lastAsked = data[start[asking]! + player + 1]!;
    let same = first;
    for (let i = data[start[asking]! + player]!; i < lastAsked; i++) {
      const option = data[i]!;
      while (same < end && data[same]! < option) same++;
      if (same < end && data[same] === option) continue;
      let top = this.top + 1;
      if (top + 2 * (end - first) > this.open.length) {
        this.open = withRoom(this.open, top + 2 * (end - first));
      }
      // `Signatures.allow` unrolled, with the option's words kept in registers.
      const o = option * WORDS;
      const w0 = words[o]! ^ flip;
      const w1 = words[o + 1]! ^ flip;
      const w2 = words[o + 2]! ^ flip;
      const w3 = words[o + 3]! ^ flip;
      const w4 = words[o + 4]! ^ flip;
      const w5 = words[o + 5]! ^ flip;
      const w6 = words[o + 6]! ^ flip;
      const w7 = words[o + 7]! ^ flip;
      const not = ~flip;
      for (let k = first; k < end; k++) {
        const answer = data[k]!;
        const a = answer * WORDS;
        const missing =
          (w0 & (words[a]! ^ not)) |
          (w1 & (words[a + 1]! ^ not)) |
          (w2 & (words[a + 2]! ^ not)) |
          (w3 & (words[a + 3]! ^ not)) |
          (w4 & (words[a + 4]! ^ not)) |
          (w5 & (words[a + 5]! ^ not)) |
          (w6 & (words[a + 6]! ^ not)) |
          (w7 & (words[a + 7]! ^ not));
        if (missing !== 0) continue;
        this.open[top++] = flip === 0 ? option : answer;
        this.open[top++] = flip === 0 ? answer : option;
      }
      if (top === this.top + 1) return false;
      this.open[this.top] = top;
      this.top = top;
    }
    return true;
  }
}
