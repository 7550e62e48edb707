import { clz32 } from '@coalition-games/core/internal';
import { Board, type Box, type CellMap, perShape } from './box.js';

/** Cells in a key that is a number, which leaves 13 bits for the box. */
const KEY_CELLS = 40;

/** The low and the high word of each mask, in turn. */
function words(masks: readonly bigint[]): Int32Array {
  return Int32Array.from(
    masks.flatMap((mask) => [mask, mask >> 32n].map((word) => Number(BigInt.asIntN(32, word)))),
  );
}

/** For each value of each byte of a board, the union of two words over its cells. */
function byteTable(
  cells: number,
  wordsOf: (cell: number) => readonly [number, number],
): Int32Array {
  const table = new Int32Array(8 * 512);
  for (let cell = 0; cell < cells; cell++) {
    const [first, second] = wordsOf(cell);
    const [start, step] = [512 * (cell >> 3), 2 << (cell & 7)];
    for (let at = start; at < start + step; at += 2) {
      table[at + step] = table[at]! | first;
      table[at + step + 1] = table[at + 1]! | second;
    }
  }
  return table;
}

function imageTable(map: CellMap): Int32Array {
  return byteTable(map.length, (cell) =>
    map[cell]! < 32 ? [1 << map[cell]!, 0] : [0, 1 << map[cell]!],
  );
}

class Tables {
  readonly strides: Int32Array;
  readonly links: Int32Array;
  readonly twoWords: boolean;
  /** The axes longer than one cell. Their coordinates have a bit each in a word, from `offset` on. */
  private readonly axes: readonly { length: number; stride: number; offset: number }[];
  private readonly coordinates: Int32Array;
  private readonly shifts: Int32Array;
  readonly reflections: readonly Int32Array[];
  readonly swaps: readonly { permutation: readonly number[]; table: Int32Array }[];
  /** What a numeric key adds for the box, or -1 if keys are text. */
  readonly keyBase: number;

  constructor(readonly box: Box) {
    this.strides = Int32Array.from(box.strides);
    this.links = words(box.linkMasks());
    this.twoWords = box.size > 32;
    const long = box.longAxes();
    let used = 0;
    this.axes = long.map((axis) => {
      const length = box.shape[axis]!;
      return { length, stride: box.strides[axis]!, offset: (used += length) - length };
    });
    this.coordinates = byteTable(box.size, (cell) => [
      long.reduce(
        (bits, axis, k) => bits | (1 << (this.axes[k]!.offset + box.coordinate(cell, axis))),
        0,
      ),
      0,
    ]);
    this.shifts = new Int32Array(2 ** this.axes.length);
    this.reflections = box.reflections().map(imageTable);
    this.swaps = box
      .swaps()
      .map(({ permutation, map }) => ({ permutation, table: imageTable(map) }));
    this.keyBase =
      box.size <= KEY_CELLS && box.id < 2 ** (53 - KEY_CELLS) ? box.id * 2 ** KEY_CELLS : -1;
  }

  /** How far a non-empty board lies from the corner, itself and in each reflection. The array is reused. */
  shiftsToCorner(low: number, high: number): Int32Array {
    const { shifts, axes } = this;
    const occupied = mapBytes(this.coordinates, low, high, 0);
    shifts[0] = 0;
    for (let axis = 0; axis < axes.length; axis++) {
      const { length, stride, offset } = axes[axis]!;
      const from = occupied >>> offset;
      const before = stride * (31 - clz32(from & -from));
      const after = stride * clz32(from << (32 - length));
      for (let image = 0; image < 1 << axis; image++) {
        shifts[image + (1 << axis)] = shifts[image]! + after;
        shifts[image]! += before;
      }
    }
    return shifts;
  }
}

const tablesOf = perShape((box) => new Tables(box));

export function isNarrow(box: Box): boolean {
  const coordinates = box.longAxes().reduce((sum, axis) => sum + box.shape[axis]!, 0);
  return box.size <= 64 && coordinates <= 32 && box.strides.every((stride) => stride < 32);
}

export function narrowBoard(box: Box, cells: bigint): Board {
  const [low, high] = words([cells]);
  return new NarrowBoard(tablesOf(box), low!, high!);
}

/** One word of the image of a board: the low one for `word` 0, the high one for 1. */
function mapBytes(table: Int32Array, low: number, high: number, word: number): number {
  const image =
    table[2 * (low & 255) + word]! |
    table[512 + 2 * ((low >>> 8) & 255) + word]! |
    table[1024 + 2 * ((low >>> 16) & 255) + word]! |
    table[1536 + 2 * (low >>> 24) + word]!;
  return high === 0 ? image : image | mapHighBytes(table, high, word);
}

function mapHighBytes(table: Int32Array, high: number, word: number): number {
  let image = 0;
  for (let at = 2048, rest = high; rest !== 0; at += 512, rest >>>= 8)
    image |= table[at + 2 * (rest & 255) + word]!;
  return image;
}

/** The low word of a board moved down by 0 to 63 cells, and then its high word. */
function lowShifted(low: number, high: number, shift: number): number {
  if (shift >= 32) return (high >>> shift) | 0;
  return shift === 0 ? low : (low >>> shift) | (high << (32 - shift));
}

function highShifted(high: number, shift: number): number {
  return shift >= 32 ? 0 : (high >>> shift) | 0;
}

/** `WideBoard` for at most 64 cells, in two machine words. */
class NarrowBoard extends Board {
  constructor(
    private readonly tables: Tables,
    private readonly low: number,
    private readonly high: number,
  ) {
    super();
  }

  get box(): Box {
    return this.tables.box;
  }

  bits(): bigint {
    return (BigInt(this.high >>> 0) << 32n) | BigInt(this.low >>> 0);
  }

  key(): number | string {
    const { low, high, tables } = this;
    if (tables.keyBase >= 0) return tables.keyBase + high * 4294967296 + (low >>> 0);
    const { id } = tables.box;
    return String.fromCharCode(0, id >>> 16, id, low >>> 16, low, high >>> 16, high);
  }

  moves(axis: number): Board[] {
    const { low, high, tables } = this;
    const stride = tables.strides[axis]!;
    const moves: Board[] = [];
    let rest = low & ((low >>> stride) | (high << (32 - stride))) & tables.links[2 * axis]!;
    for (let cell = rest & -rest; rest !== 0; rest ^= cell, cell = rest & -rest) {
      moves.push(
        new NarrowBoard(tables, low ^ cell ^ (cell << stride), high ^ (cell >>> (32 - stride))),
      );
    }
    rest = high & (high >>> stride) & tables.links[2 * axis + 1]!;
    for (let cell = rest & -rest; rest !== 0; rest ^= cell, cell = rest & -rest) {
      moves.push(new NarrowBoard(tables, low, high ^ cell ^ (cell << stride)));
    }
    return moves;
  }

  regions(): Board[] {
    return this.high === 0 ? this.regionsInOneWord() : this.regionsInTwoWords();
  }

  private regionsInOneWord(): Board[] {
    const { tables, low } = this;
    const { strides, links } = tables;
    let rest = 0;
    for (let axis = 0; axis < strides.length; axis++) {
      const dominoes = low & (low >>> strides[axis]!) & links[2 * axis]!;
      rest |= dominoes | (dominoes << strides[axis]!);
    }
    const regions: Board[] = [];
    while (rest !== 0) {
      let region = rest & -rest;
      for (let before = 0; region !== before && region !== rest;) {
        before = region;
        for (let axis = 0; axis < strides.length; axis++) {
          const stride = strides[axis]!;
          const link = links[2 * axis]!;
          region |= (((region & link) << stride) | ((region >>> stride) & link)) & rest;
          region |= (((region & link) << stride) | ((region >>> stride) & link)) & rest;
        }
      }
      if (region === rest && regions.length === 0) return [new NarrowBoard(tables, region, 0)];
      regions.push(new NarrowBoard(tables, region, 0));
      rest ^= region;
    }
    return regions;
  }

  private regionsInTwoWords(): Board[] {
    const { tables } = this;
    const { strides, links } = tables;
    const regions: Board[] = [];
    let restLow = this.low;
    let restHigh = this.high;
    while ((restLow | restHigh) !== 0) {
      let low = restLow & -restLow;
      let high = low === 0 ? restHigh & -restHigh : 0;
      let rounds = 0;
      for (let wasLow = 0, wasHigh = 0; low !== wasLow || high !== wasHigh; rounds++) {
        wasLow = low;
        wasHigh = high;
        for (let axis = 0; axis < strides.length; axis++) {
          const stride = strides[axis]!;
          const linkLow = links[2 * axis]!;
          const linkHigh = links[2 * axis + 1]!;
          const nextLow =
            ((low & linkLow) << stride) | (((low >>> stride) | (high << (32 - stride))) & linkLow);
          high |=
            (((high & linkHigh) << stride) |
              ((low & linkLow) >>> (32 - stride)) |
              ((high >>> stride) & linkHigh)) &
            restHigh;
          low |= nextLow & restLow;
        }
      }
      if (low === this.low && high === this.high && rounds > 1) return [this];
      if (rounds > 1) regions.push(new NarrowBoard(tables, low, high));
      restLow ^= low;
      restHigh ^= high;
    }
    return regions;
  }

  normalized(): Board {
    const { low, high, tables } = this;
    if ((low | high) === 0) return this;
    const shifts = tables.shiftsToCorner(low, high);
    let leastLow = lowShifted(low, high, shifts[0]!);
    let leastHigh = highShifted(high, shifts[0]!);
    for (let k = 0; k < tables.reflections.length; k++) {
      const table = tables.reflections[k]!;
      const shift = shifts[k + 1]!;
      const wholeHigh = tables.twoWords ? mapBytes(table, low, high, 1) : 0;
      const imageLow = lowShifted(mapBytes(table, low, high, 0), wholeHigh, shift);
      const imageHigh = highShifted(wholeHigh, shift);
      if (imageHigh > leastHigh || (imageHigh === leastHigh && imageLow >= leastLow)) continue;
      leastLow = imageLow;
      leastHigh = imageHigh;
    }
    return new NarrowBoard(tables, leastLow, leastHigh);
  }

  relabelings(): { position: Board; permutation: readonly number[] }[] {
    const { low, high, tables } = this;
    return tables.swaps.map(({ table, permutation }) => ({
      position: new NarrowBoard(
        tables,
        mapBytes(table, low, high, 0),
        mapBytes(table, low, high, 1),
      ),
      permutation,
    }));
  }
}
