import { registerCache } from './memory.js';
import { withRoom } from './words.js';

/**
 * A stack of tuples of option sets that are being put together, which spares the hot paths all
 * allocation. A tuple is known by its offset. There stand the number of slots, and then where
 * each slot starts and ends.
 *
 * Any call that works on games may push, and so replace `words`. It leaves `top` as it found it.
 * A tuple that has been dropped can still be read until the next push.
 */
class Scratch {
  words = new Int32Array(16);
  top = 0;

  /** Starts a tuple with empty slots. Whoever takes it over drops it, by setting `top` to it. */
  open(slots: number): number {
    const tuple = this.top;
    this.push(slots);
    for (let k = 0; k < 2 * slots; k++) this.push(0);
    return tuple;
  }

  push(option: number): void {
    if (this.top >= this.words.length) this.words = withRoom(this.words, this.top + 1);
    this.words[this.top++] = option;
  }

  /** Makes what has been pushed since `first` a player's slot. */
  fill(tuple: number, player: number, first: number): void {
    this.words[tuple + 2 * player - 1] = first;
    this.words[tuple + 2 * player] = this.top;
  }

  first(tuple: number, player: number): number {
    return this.words[tuple + 2 * player - 1]!;
  }

  end(tuple: number, player: number): number {
    return this.words[tuple + 2 * player]!;
  }

  /** Shortens a slot. */
  cut(tuple: number, player: number, end: number): void {
    this.words[tuple + 2 * player] = end;
  }

  tupleOf(slots: readonly (readonly number[])[]): number {
    const tuple = this.open(slots.length);
    for (let p = 1; p <= slots.length; p++) {
      const first = this.top;
      for (const option of slots[p - 1]!) this.push(option);
      this.fill(tuple, p, first);
    }
    return tuple;
  }

  options(tuple: number, player: number): number[] {
    const list: number[] = [];
    for (let k = this.first(tuple, player); k < this.end(tuple, player); k++)
      list.push(this.words[k]!);
    return list;
  }

  /** Sorts a slot and drops repeats. Most are short enough for insertion. */
  sortUnique(tuple: number, player: number): void {
    const { words } = this;
    const first = this.first(tuple, player);
    const end = this.end(tuple, player);
    if (end - first > 24) words.subarray(first, end).sort();
    let size = first;
    for (let next = first; next < end; next++) {
      const option = words[next]!;
      let at = size;
      while (at > first && words[at - 1]! > option) at--;
      if (at > first && words[at - 1] === option) continue;
      for (let k = size++; k > at; k--) words[k] = words[k - 1]!;
      words[at] = option;
    }
    this.cut(tuple, player, size);
  }

  /** Keeps the maximal options of a slot under a preorder. Of equivalent ones the first stays. */
  keepMaximal(tuple: number, player: number, leq: (a: number, b: number) => boolean): void {
    const first = this.first(tuple, player);
    const end = this.end(tuple, player);
    let size = first;
    candidates: for (let next = first; next < end; next++) {
      const option = this.words[next]!;
      for (let k = first; k < size; k++) if (leq(option, this.words[k]!)) continue candidates;
      let kept = first;
      for (let k = first; k < size; k++) {
        const other = this.words[k]!;
        if (!leq(other, option)) this.words[kept++] = other;
      }
      this.words[kept] = option;
      size = kept + 1;
    }
    this.cut(tuple, player, size);
  }
}

export const scratch = new Scratch();

// An error can leave tuples behind, and a wide game a long array.
registerCache(() => {
  scratch.words = new Int32Array(16);
  scratch.top = 0;
});
