import { Bitboards, wordsOf } from './bitboards.js';
import { Board, type Box, perShape } from './box.js';
import { Wordboards } from './wordboards.js';

/** Cells in a key that is a number, which leaves 13 bits for the box. */
const KEY_CELLS = 40;

const bitboardsOf = perShape((box) => {
  const axes = box.longAxes().length;
  return box.size <= 32 && axes >= 1 && axes <= 3 ? new Wordboards(box) : new Bitboards(box);
});

export function isNarrow(box: Box): boolean {
  return box.size <= 64 && box.strides.every((stride) => stride < 32);
}

export function narrowBoard(box: Box, cells: bigint): Board {
  return new NarrowBoard(bitboardsOf(box), ...wordsOf(cells));
}

/** `WideBoard` for at most 64 cells, in two machine words. */
export class NarrowBoard extends Board {
  constructor(
    readonly boards: Bitboards,
    readonly low: number,
    readonly high: number,
  ) {
    super();
  }

  get box(): Box {
    return this.boards.box;
  }

  bits(): bigint {
    return (BigInt(this.high >>> 0) << 32n) | BigInt(this.low >>> 0);
  }

  key(): number | string {
    const { low, high } = this;
    const { id, size } = this.box;
    if (size <= KEY_CELLS && id < 2 ** (53 - KEY_CELLS)) {
      return id * 2 ** KEY_CELLS + high * 2 ** 32 + (low >>> 0);
    }
    return String.fromCharCode(0, id >>> 16, id, low >>> 16, low, high >>> 16, high);
  }

  moves(axis: number): Board[] {
    const { boards } = this;
    const moves: Board[] = [];
    boards.forEachMove(this.low, this.high, axis, (low, high) => {
      moves.push(new NarrowBoard(boards, low, high));
    });
    return moves;
  }

  regions(): Board[] {
    const { boards } = this;
    const regions: Board[] = [];
    for (
      let { low, high } = this.withLow(boards.linked(this.low, this.high));
      (low | high) !== 0;
    ) {
      const region = this.withLow(boards.firstRegion(low, high));
      regions.push(region);
      low ^= region.low;
      high ^= region.high;
    }
    return regions;
  }

  normalized(): Board {
    const { low, high } = this;
    return (low | high) === 0 ? this : this.withLow(this.boards.normalized(low, high));
  }

  relabelings(): { position: Board; permutation: readonly number[] }[] {
    const { low, high, boards } = this;
    return boards.permutations.map((permutation, k) => ({
      position: this.withLow(boards.swapped(low, high, k)),
      permutation,
    }));
  }

  /** The board that `boards` has just worked out. */
  private withLow(low: number): NarrowBoard {
    return new NarrowBoard(this.boards, low, this.boards.high);
  }
}
