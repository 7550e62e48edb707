import { Board, type Box, type CellMap, perShape } from './box.js';

/** Cells in a key that is a number, which leaves 13 bits for the box. */
const KEY_CELLS = 40;

/** The low and the high word of each mask, in turn. */
function words(masks: readonly bigint[]): Int32Array {
  return Int32Array.from(
    masks.flatMap((mask) => [mask, mask >> 32n].map((word) => Number(BigInt.asIntN(32, word)))),
  );
}

/** The image of each value of each byte of a board. */
function byteTable(map: CellMap): Int32Array {
  const table = new Int32Array(512 * Math.ceil(map.length / 8));
  map.forEach((target, cell) => {
    for (let byte = 0; byte < 256; byte++) {
      if ((byte >> (cell & 7)) & 1)
        table[512 * (cell >> 3) + 2 * byte + (target >> 5)]! |= 1 << target;
    }
  });
  return table;
}

class Tables {
  readonly strides: Int32Array;
  readonly links: Int32Array;
  readonly faces: Int32Array;
  readonly reflections: readonly Int32Array[];
  readonly swaps: readonly { permutation: readonly number[]; table: Int32Array }[];
  /** What a numeric key adds for the box, or -1 if keys are text. */
  readonly keyBase: number;

  constructor(readonly box: Box) {
    this.strides = Int32Array.from(box.strides);
    this.links = words(box.linkMasks());
    this.faces = words(box.faceMasks());
    this.reflections = box.reflections().map(byteTable);
    this.swaps = box
      .swaps()
      .map(({ permutation, map }) => ({ permutation, table: byteTable(map) }));
    this.keyBase =
      box.size <= KEY_CELLS && box.id < 2 ** (53 - KEY_CELLS) ? box.id * 2 ** KEY_CELLS : -1;
  }
}

const tablesOf = perShape((box) => new Tables(box));

export function isNarrow(box: Box): boolean {
  return box.size <= 64 && box.strides.every((stride) => stride < 32);
}

export function narrowBoard(box: Box, cells: bigint): Board {
  const [low, high] = words([cells]);
  return new NarrowBoard(tablesOf(box), low!, high!);
}

/** The result of `mapBytes` and `pushIntoCorner`, kept here so that they allocate nothing. */
const scratch = new Int32Array(2);

function mapBytes(table: Int32Array, low: number, high: number): void {
  let [imageLow, imageHigh] = [0, 0];
  for (
    let at = 0, word = low;
    at < table.length;
    at += 512, word = at === 2048 ? high : word >>> 8
  ) {
    imageLow |= table[at + 2 * (word & 255)]!;
    imageHigh |= table[at + 2 * (word & 255) + 1]!;
  }
  scratch[0] = imageLow;
  scratch[1] = imageHigh;
}

/** The board in `scratch` must not be empty. */
function pushIntoCorner({ strides, faces }: Tables): void {
  let low = scratch[0]!;
  let high = scratch[1]!;
  for (let axis = 0; axis < strides.length; axis++) {
    const stride = strides[axis]!;
    while (((low & faces[2 * axis]!) | (high & faces[2 * axis + 1]!)) === 0) {
      low = (low >>> stride) | (high << (32 - stride));
      high = (high >>> stride) | 0;
    }
  }
  scratch[0] = low;
  scratch[1] = high;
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
    const { tables } = this;
    if ((this.low | this.high) === 0) return this;
    scratch[0] = this.low;
    scratch[1] = this.high;
    pushIntoCorner(tables);
    let low = scratch[0];
    let high = scratch[1];
    for (const table of tables.reflections) {
      mapBytes(table, this.low, this.high);
      pushIntoCorner(tables);
      if (scratch[1] > high || (scratch[1] === high && scratch[0] >= low)) continue;
      low = scratch[0];
      high = scratch[1];
    }
    return low === this.low && high === this.high ? this : new NarrowBoard(tables, low, high);
  }

  relabelings(): { position: Board; permutation: readonly number[] }[] {
    return this.tables.swaps.map(({ table, permutation }) => {
      mapBytes(table, this.low, this.high);
      return { position: new NarrowBoard(this.tables, scratch[0]!, scratch[1]!), permutation };
    });
  }
}
