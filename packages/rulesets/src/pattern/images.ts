// The symmetries of a pattern game on one board, and the choice of one image of a part among its equals.
import { everyPlayer, imul, mix } from '@coalition-games/core/internal/support';
import { type Geometry, type Turn, turned, turnsOfBoxes } from './geometry.js';
import type { Variants } from './variants.js';

/** More images of each part than this cost more than they save. */
const MOST_IMAGES = 64;

export interface Image {
  /** Where each cell goes. */
  readonly map: Int32Array;
  /** For each axis, by how much a cell's number changes with one step along it. */
  readonly strides: readonly number[];
}

export class Images {
  /** Those that keep each player's role. */
  readonly plain: Image[];
  /** For some ways to rename the players, a turn that goes with it. */
  readonly relabelings: { readonly map: Int32Array; readonly permutation: readonly number[] }[];
  /** What `choose` takes from each cell's image, to push the part into the corner. */
  shift = 0;
  private readonly hashes: Int32Array;
  private readonly least: Int32Array;
  private readonly most: Int32Array;

  constructor(
    variants: Variants,
    private readonly geometry: Geometry,
  ) {
    const { lengths, wrapped, size } = geometry;
    const turns = turnsOfBoxes(lengths.length).filter(
      (turn) =>
        turned(turn, lengths).every((length, axis) => Math.abs(length) === lengths[axis]) &&
        geometry.keepsSeams(turn),
    );
    const mapOf = (turn: Turn): Int32Array => geometry.imageBy(turn).map;
    const plain = new Map<string, Image>();
    // On a cylinder or a torus a part has no corner, so each shift round the board gives images too.
    const shifts = lengths.slice(0, wrapped).reduce((a, b) => a * b, 1);
    for (const turn of turns) {
      if (plain.size >= MOST_IMAGES || !variants.isSymmetry(turn, everyPlayer(variants.players)))
        continue;
      const strides = lengths.map((_, axis) =>
        turn.reduce((sum, row, k) => sum + row[axis]! * geometry.strides[k]!, 0),
      );
      for (let cell = 0; cell < (shifts <= MOST_IMAGES ? shifts : 1); cell++) {
        const step = geometry.coordinates.map((along) => along[cell]!);
        const map = mapOf(turn).map((image) => geometry.next(image, step));
        plain.set(map.join(), { map, strides });
      }
    }
    this.plain = [...plain.values()];
    this.relabelings = variants
      .relabelings(turns)
      .map(({ turn, permutation }) => ({ map: mapOf(turn), permutation }));
    this.hashes = new Int32Array(size).map((_, cell) => mix(cell + 1));
    [this.least, this.most] = [new Int32Array(lengths.length), new Int32Array(lengths.length)];
  }

  /**
   * The image of some cells, with their labels, that has the least hash. If two different images
   * share that, equal parts may get different keys, which costs only time.
   */
  choose(cells: Int32Array, labels: Int32Array, count: number): Int32Array {
    const { geometry, least, most, hashes } = this;
    const { lengths, wrapped } = geometry;
    for (let axis = wrapped; axis < lengths.length; axis++) {
      const along = geometry.coordinates[axis]!;
      let low = along[cells[0]!]!;
      let high = low;
      for (let k = 1; k < count; k++) {
        low = Math.min(low, along[cells[k]!]!);
        high = Math.max(high, along[cells[k]!]!);
      }
      least[axis] = low;
      most[axis] = lengths[axis]! - 1 - high;
    }
    let chosen = this.plain[0]!.map;
    let leastHash = Infinity;
    for (const { map, strides } of this.plain) {
      let shift = 0;
      for (let axis = wrapped; axis < lengths.length; axis++)
        shift += strides[axis]! > 0 ? strides[axis]! * least[axis]! : -strides[axis]! * most[axis]!;
      let hash = 0;
      for (let k = 0; k < count; k++)
        hash = (hash + imul(hashes[map[cells[k]!]! - shift]!, labels[k]!)) | 0;
      if (hash >= leastHash) continue;
      leastHash = hash;
      chosen = map;
      this.shift = shift;
    }
    return chosen;
  }
}
