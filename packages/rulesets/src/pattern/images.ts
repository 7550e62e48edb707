// The symmetries of a pattern game on one board, and the choice of one image of a part among its equals.
import { everyPlayer, imul, mix } from '@coalition-games/core/internal/support';
import { type Geometry, type Turn, turned, turnsOfBoxes } from './geometry.js';
import { MOST_AXES } from './syntax.js';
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
  /** For each axis: the room before and after the part, and its moment about the middle of its extent. */
  private readonly before = new Int32Array(MOST_AXES);
  private readonly after = new Int32Array(MOST_AXES);
  private readonly moments = new Int32Array(MOST_AXES);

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
  }

  /**
   * One image of some cells with their labels: that whose centre of mass lies latest in reading order,
   * and of several the one with the least hash. If those tie too, equal parts may get different keys,
   * which costs only time.
   */
  choose(cells: Int32Array, labels: Int32Array, count: number): Int32Array {
    const { plain, moments } = this;
    const { lengths, wrapped } = this.geometry;
    for (let axis = wrapped; axis < lengths.length; axis++)
      this.measure(axis, cells, labels, count);
    let chosen = plain[0]!;
    let latest = -Infinity;
    let leastHash: number | undefined;
    for (const image of plain) {
      let centre = 0;
      for (let axis = wrapped; axis < lengths.length; axis++)
        centre += image.strides[axis]! * moments[axis]!;
      if (centre < latest) continue;
      const hash = centre === latest ? this.hashOf(image, cells, labels, count) : undefined;
      if (hash !== undefined && hash >= (leastHash ??= this.hashOf(chosen, cells, labels, count)))
        continue;
      chosen = image;
      latest = centre;
      leastHash = hash;
    }
    this.shift = this.shiftOf(chosen);
    return chosen.map;
  }

  private measure(axis: number, cells: Int32Array, labels: Int32Array, count: number): void {
    const along = this.geometry.coordinates[axis]!;
    let low = along[cells[0]!]!;
    let high = low;
    let mass = 0;
    let moment = 0;
    for (let k = 0; k < count; k++) {
      const at = along[cells[k]!]!;
      low = Math.min(low, at);
      high = Math.max(high, at);
      mass += labels[k]!;
      moment += labels[k]! * at;
    }
    this.before[axis] = low;
    this.after[axis] = this.geometry.lengths[axis]! - 1 - high;
    this.moments[axis] = 2 * moment - mass * (low + high);
  }

  private shiftOf({ strides }: Image): number {
    let shift = 0;
    for (let axis = this.geometry.wrapped; axis < strides.length; axis++)
      shift += strides[axis]! * (strides[axis]! > 0 ? this.before[axis]! : -this.after[axis]!);
    return shift;
  }

  private hashOf(image: Image, cells: Int32Array, labels: Int32Array, count: number): number {
    const { hashes } = this;
    const { map } = image;
    const shift = this.shiftOf(image);
    let hash = 0;
    for (let k = 0; k < count; k++)
      hash = (hash + imul(hashes[map[cells[k]!]! - shift]!, labels[k]!)) | 0;
    return hash;
  }
}
