import { type PartStack, SAME_MOVE } from '@coalition-games/core/internal/search';
import { bitCount } from '@coalition-games/core/internal/support';
import type { Box } from './box.js';

const { clz32 } = Math;

/** The low and the high word of a mask. */
function wordsOf(mask: bigint): [number, number] {
  return [Number(BigInt.asIntN(32, mask)), Number(BigInt.asIntN(32, mask >> 32n))];
}

/** For each value of each byte of a board, a row with the union of its cells' rows. */
function byteTable(cells: number, width: number, rowOf: (cell: number) => number[]): Int32Array {
  const table = new Int32Array((cells > 32 ? 8 : 4) * 256 * width);
  for (let cell = 0; cell < cells; cell++) {
    const row = rowOf(cell);
    const start = 256 * width * (cell >> 3);
    const step = width << (cell & 7);
    for (let k = 0; k < step; k++) table[start + step + k] = table[start + k]! | row[k % width]!;
  }
  return table;
}

/** The low word of a board moved down by 0 to 31 cells. */
const down = (low: number, high: number, shift: number): number =>
  (low >>> shift) | ((high << 1) << (31 - shift));

/** The high word of a board moved up by 0 to 31 cells. */
const up = (low: number, high: number, shift: number): number =>
  (high << shift) | ((low >>> 1) >>> (31 - shift));

/** The cells next to a board along one axis: their low word, and then their high word. */
const lowBeside = (low: number, high: number, stride: number, link: number): number =>
  ((low & link) << stride) | (down(low, high, stride) & link);

const highBeside = (linkedLow: number, high: number, stride: number, link: number): number =>
  up(linkedLow, high & link, stride) | ((high >>> stride) & link);

/**
 * Boards of at most 64 cells on one box, each as a low and a high word. A method that gives a board
 * returns its low word, and leaves the other in `high`.
 */
export class Bitboards {
  high = 0;
  /** The axes longer than one cell. The three lists below follow this one. */
  readonly axes: readonly number[];
  protected readonly strides: Int32Array;
  /** Two words each: the cells that have a next cell along the axis, and those that come first. */
  protected readonly links: Int32Array;
  protected readonly faces: Int32Array;
  /** How the players are renamed by each exchange of two axes. */
  readonly permutations: readonly (readonly number[])[];
  protected readonly reflections: number;
  /** Has a low and a high word for each reflection, and then for each exchange. */
  protected readonly images: Int32Array;
  protected readonly width: number;

  constructor(readonly box: Box) {
    const axes = (this.axes = box.longAxes());
    const links = box.linkMasks();
    this.strides = Int32Array.from(axes, (axis) => box.strides[axis]!);
    this.links = Int32Array.from(axes.flatMap((axis) => wordsOf(links[axis]!)));
    this.faces = Int32Array.from(axes.flatMap((axis) => wordsOf(box.slice(axis, 0))));
    const [reflections, swaps] = [box.reflections(), box.swaps()];
    const maps = [...reflections, ...swaps.map(({ map }) => map)];
    this.permutations = swaps.map(({ permutation }) => permutation);
    this.reflections = reflections.length;
    this.width = 2 * maps.length;
    this.images = byteTable(box.size, this.width, (cell) =>
      maps.flatMap((map) => wordsOf(1n << BigInt(map[cell]!))),
    );
  }

  fromBits(cells: bigint): number {
    const [low, high] = wordsOf(cells);
    this.high = high;
    return low;
  }

  forEachMove(
    low: number,
    high: number,
    axis: number,
    visit: (low: number, high: number) => void,
  ): void {
    const k = this.axes.indexOf(axis);
    if (k < 0) return;
    const stride = this.strides[k]!;
    let rest = low & down(low, high, stride) & this.links[2 * k]!;
    for (; rest !== 0; rest &= rest - 1) {
      const cell = rest & (0 - rest);
      visit(low ^ cell ^ (cell << stride), high ^ up(cell, 0, stride));
    }
    for (rest = high & (high >>> stride) & this.links[2 * k + 1]!; rest !== 0; rest &= rest - 1) {
      const cell = rest & (0 - rest);
      visit(low, high ^ cell ^ (cell << stride));
    }
  }

  countMoves(low: number, high: number, axis: number): number {
    const k = this.axes.indexOf(axis);
    if (k < 0) return 0;
    const stride = this.strides[k]!;
    return (
      bitCount(low & down(low, high, stride) & this.links[2 * k]!) +
      bitCount(high & (high >>> stride) & this.links[2 * k + 1]!)
    );
  }

  /** The cells that some domino can cover. */
  linked(freeLow: number, freeHigh: number): number {
    const { strides, links } = this;
    let low = 0;
    let high = 0;
    for (let k = 0; k < strides.length; k++) {
      low |= lowBeside(freeLow, freeHigh, strides[k]!, links[2 * k]!);
      high |= highBeside(freeLow & links[2 * k]!, freeHigh, strides[k]!, links[2 * k + 1]!);
    }
    this.high = high & freeHigh;
    return low & freeLow;
  }

  /** Pushes the connected regions of more than one cell. */
  pushRegions(freeLow: number, freeHigh: number, stack: PartStack): void {
    let restLow = this.linked(freeLow, freeHigh);
    for (let restHigh = this.high; (restLow | restHigh) !== 0; restHigh ^= this.high) {
      const low = this.firstRegion(restLow, restHigh);
      stack.push(low, this.high, SAME_MOVE);
      restLow ^= low;
    }
  }

  /** The connected region of a board's first cell. */
  protected firstRegion(freeLow: number, freeHigh: number): number {
    let low = freeLow & (0 - freeLow);
    let high = low === 0 ? freeHigh & (0 - freeHigh) : 0;
    const { strides, links } = this;
    for (let wasLow = 0, wasHigh = 0; ((low ^ wasLow) | (high ^ wasHigh)) !== 0;) {
      if (low === freeLow && high === freeHigh) break;
      wasLow = low;
      wasHigh = high;
      for (let k = 0; k < strides.length; k++) {
        const stride = strides[k]!;
        const linkLow = links[2 * k]!;
        const linkHigh = links[2 * k + 1]!;
        low |= lowBeside(low, high, stride, linkLow) & freeLow;
        high |= highBeside(low & linkLow, high, stride, linkHigh) & freeHigh;
        low |= lowBeside(low, high, stride, linkLow) & freeLow;
      }
    }
    this.high = high;
    return low;
  }

  /**
   * One chosen reflection of a non-empty board, pushed into the corner. Reflections are compared
   * from their last cells down, so where they lie makes no difference.
   */
  normalized(low: number, high: number): number {
    let bestLow = 0;
    let bestHigh = 0;
    let bestTop = 0;
    let bestRest = 0;
    for (let k = 0; k <= this.reflections; k++) {
      const imageLow = k === 0 ? low : this.gather(low, high, 2 * k - 2);
      const imageHigh = k === 0 ? high : this.gather(low, high, 2 * k - 1);
      const top =
        imageHigh === 0 ? imageLow << clz32(imageLow) : up(imageLow, imageHigh, clz32(imageHigh));
      const rest = imageHigh === 0 ? 0 : imageLow << clz32(imageHigh);
      if (top > bestTop || (top === bestTop && rest >= bestRest)) continue;
      bestLow = imageLow;
      bestHigh = imageHigh;
      bestTop = top;
      bestRest = rest;
    }
    return this.cornered(bestLow, bestHigh);
  }

  /** The board with the two axes of the kth permutation exchanged. */
  swapped(low: number, high: number, k: number): number {
    const column = 2 * (this.reflections + k);
    this.high = this.gather(low, high, column + 1);
    return this.gather(low, high, column);
  }

  private cornered(givenLow: number, givenHigh: number): number {
    const { strides, faces } = this;
    let low = givenLow;
    let high = givenHigh;
    for (let k = 0; k < strides.length; k++) {
      while (((low & faces[2 * k]!) | (high & faces[2 * k + 1]!)) === 0) {
        low = down(low, high, strides[k]!);
        high = (high >>> strides[k]!) | 0;
      }
    }
    this.high = high;
    return low;
  }

  private gather(low: number, high: number, column: number): number {
    const { images, width } = this;
    let word =
      images[width * (low & 255) + column]! |
      images[width * (256 | ((low >>> 8) & 255)) + column]! |
      images[width * (512 | ((low >>> 16) & 255)) + column]! |
      images[width * (768 | (low >>> 24)) + column]!;
    for (let row = 1024, rest = high; rest !== 0; row += 256, rest >>>= 8) {
      word |= images[width * (row | (rest & 255)) + column]!;
    }
    return word;
  }
}
