import { type Box, boxOf, perShape, REFLECTED_AXES } from './box.js';

const masksOf = perShape((box) => ({ strides: box.strides.map(BigInt), links: box.linkMasks() }));

/** The free cells of a box of any size. Searches turn it into words where it is small enough. */
export class CellSet {
  constructor(
    readonly box: Box,
    readonly cells: bigint,
  ) {}

  static full(shape: readonly number[]): CellSet {
    const box = boxOf(shape);
    return new CellSet(box, (1n << BigInt(box.size)) - 1n);
  }

  get shape(): readonly number[] {
    return this.box.shape;
  }

  key(): string {
    return `${this.box.name} ${this.cells.toString(32)}`;
  }

  forEachMove(axis: number, visit: (move: CellSet) => void): void {
    const stride = masksOf(this.box).strides[axis]!;
    for (let rest = this.dominoes(axis); rest !== 0n; rest &= rest - 1n) {
      const cell = rest & -rest;
      visit(new CellSet(this.box, this.cells ^ cell ^ (cell << stride)));
    }
  }

  /** The two cells of each place for a domino along an axis. */
  pairs(axis: number): [number, number][] {
    return cellsIn(this.dominoes(axis)).map((cell) => [cell, cell + this.box.strides[axis]!]);
  }

  /** The connected regions of more than one cell, each in the least box that holds it. */
  regions(): CellSet[] {
    const regions: CellSet[] = [];
    for (let rest = this.cells; rest !== 0n;) {
      const seed = rest & -rest;
      let region = seed;
      for (let before = 0n; region !== before; region = this.spread(region)) before = region;
      if (region !== seed) regions.push(boardAt(new CellSet(this.box, region).places()));
      rest ^= region;
    }
    return regions;
  }

  /** The least reflection, in the least box that holds it. */
  normalized(): CellSet {
    let images = [this.places()];
    if (this.cells === 0n) return this;
    for (const axis of this.box.longAxes().slice(0, REFLECTED_AXES))
      images = images.flatMap((places) => [
        places,
        places.with(
          axis,
          places[axis]!.map((at) => -at),
        ),
      ]);
    return images.map(boardAt).reduce((a, b) => (a.cells <= b.cells ? a : b));
  }

  /** The board with its axes, and so its players, exchanged. */
  turned(permutation: readonly number[]): CellSet {
    const places = this.places();
    return this.cells === 0n ? this : boardAt(permutation.map((p) => places[p - 1]!));
  }

  /** For each axis, the coordinates of the free cells. */
  private places(): Int32Array[] {
    const free = Int32Array.from(cellsIn(this.cells));
    return this.shape.map((_, axis) => free.map((cell) => this.box.coordinate(cell, axis)));
  }

  /** The first cell of each place for a domino. */
  private dominoes(axis: number): bigint {
    const { links, strides } = masksOf(this.box);
    return this.cells & (this.cells >> strides[axis]!) & links[axis]!;
  }

  /** Fills the straight runs that touch a region, in steps that double. */
  private spread(region: bigint): bigint {
    let filled = region;
    masksOf(this.box).strides.forEach((stride, axis) => {
      for (let [runs, step] = [this.dominoes(axis), stride]; runs !== 0n; step *= 2n) {
        filled |= ((filled & runs) << step) | ((filled >> step) & runs);
        runs &= runs >> step;
      }
    });
    return filled;
  }
}

function cellsIn(mask: bigint): number[] {
  const digits = mask.toString(2);
  const cells: number[] = [];
  for (
    let at = digits.lastIndexOf('1');
    at >= 0;
    at = at === 0 ? -1 : digits.lastIndexOf('1', at - 1)
  )
    cells.push(digits.length - 1 - at);
  return cells;
}

function boardAt(places: readonly Int32Array[]): CellSet {
  const least = places.map((along) => along.reduce((a, b) => Math.min(a, b)));
  const box = boxOf(
    places.map((along, k) => along.reduce((a, b) => Math.max(a, b)) - least[k]! + 1),
  );
  const cells = new Int32Array(places[0]!.length);
  places.forEach((along, axis) => {
    for (let k = 0; k < cells.length; k++)
      cells[k]! += box.strides[axis]! * (along[k]! - least[axis]!);
  });
  const digits = new Array<number>((box.size + 3) >> 2).fill(0);
  for (const cell of cells) digits[cell >> 2]! |= 1 << (cell & 3);
  return new CellSet(
    box,
    BigInt(digits.reduceRight((text, digit) => text + digit.toString(16), '0x')),
  );
}
