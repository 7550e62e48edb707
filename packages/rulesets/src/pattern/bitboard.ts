import type { Bitboard } from '@coalition-games/core/internal/search';
import type { Bitplanes } from './bitplanes.js';
import type { Images } from './images.js';
import { Regions } from './regions.js';

/** The bitboard of a pattern game that is no placement game. */
export class PatternBitboard implements Bitboard {
  readonly size: number;
  readonly widest: number;
  private readonly regions: Regions;
  private maps: Int32Array[] | undefined;

  constructor(
    private readonly planes: Bitplanes,
    private readonly images: () => Images,
  ) {
    ({ size: this.size, widest: this.widest } = planes);
    this.regions = new Regions(planes);
  }

  listMoves(words: Int32Array, at: number, player: number, to: number, step: number): number {
    return this.planes.listMoves(words, at, player, to, step);
  }

  countMoves(words: Int32Array, at: number): void {
    const { planes, size } = this;
    planes.load(words, at);
    for (let p = 1; p <= planes.variants.players; p++) words[at + size + p - 1] = planes.countOf(p);
  }

  /** Makes walls of the dead cells. */
  simplify(words: Int32Array, at: number): void {
    const { size, width } = this.planes;
    const dead = this.regions.deadIn(words, at);
    for (let k = 0; k < size; k += width)
      for (let w = 0; w < width; w++) words[at + k + w]! &= ~dead[w]!;
  }

  symmetries(): Int32Array[] {
    const bits = 32 * this.planes.width;
    return (this.maps ??= this.images()
      .plain.slice(1)
      .map(({ map }) =>
        new Int32Array(32 * this.size).map((_, bit) => bit - (bit % bits) + (map[bit % bits] ?? 0)),
      ));
  }
}
