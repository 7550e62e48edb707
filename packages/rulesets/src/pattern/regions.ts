// The independent parts of a position on bitplanes.
//
// A placement _links_ its anchor with its other cells. No move reads or changes cells of two regions
// that are not linked, so the position is their sum, and a region without a move stays without one.
// Only placements that may yet become legal need to link. They are found by giving each cell all the
// labels that it may ever have. A condition that a wall meets counts as met there, since the cells
// outside a region do become walls.
import { type Bitplanes, rotated, rotationsOf } from './bitplanes.js';

/** Words in a link: the word of the anchors, that of the other cells, the rotation, and the anchors that it holds for. */
const LINK = 4;

export class Regions {
  /** The cells of the region that was last found. */
  readonly region: Int32Array;
  private readonly links: Int32Array;
  /** For each group, pairs of a link's place and the group's anchors in it. None if the links are fixed. */
  private readonly uses: number[][] | undefined;
  /** The cells that are in no region so far, and the first group that may have a move among them. */
  private readonly occupied: Int32Array;
  private group = 0;
  /** For each group, the anchors at which it may yet become legal. */
  private readonly live: Int32Array;
  private readonly writes: number[][];

  constructor(private readonly planes: Bitplanes) {
    const { groups, width } = planes;
    // Where no move has more than two cells, the search for live placements would cost more than it saves.
    const areFixed = groups.every(({ variant }) => variant.length <= 2);
    const links = new Map<string, number[]>();
    const uses = groups.map((group) =>
      group.variant.slice(1).flatMap((_, k) =>
        rotationsOf(group, k + 1).map(([word, by, anchors]) => {
          const isBackwards = areFixed && (word < group.word || (word === group.word && by > 16));
          const ends = isBackwards ? [word, group.word, -by & 31] : [group.word, word, by];
          const link =
            links.get(ends.join()) ?? links.set(ends.join(), [...ends, 0]).get(ends.join())!;
          link[3]! |= isBackwards ? rotated(anchors, -by & 31) : anchors;
          return { link, anchors };
        }),
      ),
    );
    const sorted = [...links.values()].sort((a, b) => a[0]! + a[1]! - b[0]! - b[1]!);
    const places = new Map(sorted.map((link, k) => [link, LINK * k]));
    this.links = Int32Array.from(sorted.flat());
    this.uses = areFixed
      ? undefined
      : uses.map((own) => own.flatMap(({ link, anchors }) => [places.get(link)!, anchors]));
    [this.region, this.occupied] = [new Int32Array(width), new Int32Array(width)];
    this.live = new Int32Array(groups.length);
    this.writes = areFixed ? [] : groups.map((group) => planes.writesOf(group));
  }

  /** Takes up a position, whose regions `next` then finds. */
  start(words: Int32Array, at: number): void {
    const { planes, occupied } = this;
    const { width, size } = planes;
    for (let w = 0; w < width; w++) {
      let cells = 0;
      for (let k = w; k < size; k += width) cells |= words[at + k]!;
      occupied[w] = cells;
    }
    if (this.uses) this.linkLivePlacements(words, at, this.uses);
    planes.load(words, at);
    this.group = 0;
  }

  /** Finds another region that has a move, if there is one. */
  next(): boolean {
    const { region, occupied, planes } = this;
    for (; this.group < planes.groups.length; this.group++) {
      const { word } = planes.groups[this.group]!;
      const anchors = occupied[word] === 0 ? 0 : planes.legal(this.group) & occupied[word]!;
      if (anchors === 0) continue;
      for (let w = 0; w < region.length; w++) region[w] = w === word ? anchors & -anchors : 0;
      this.spread();
      let left = 0;
      for (let w = 0; w < region.length; w++) left |= occupied[w]! &= ~region[w]!;
      if (left === 0) this.group = planes.groups.length;
      return true;
    }
    return false;
  }

  /** The cells of the regions that have no move. They are good until the next call. */
  deadIn(words: Int32Array, at: number): Int32Array {
    this.start(words, at);
    while (this.next());
    return this.occupied;
  }

  /** Adds to the region all that is linked with it. */
  private spread(): void {
    const { region, links, occupied } = this;
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      for (let k = 0; k < links.length; k += LINK) {
        const from = links[k]!;
        const to = links[k + 1]!;
        const by = links[k + 2]!;
        const pairs = links[k + 3]! & occupied[from]! & rotated(occupied[to]!, by);
        // The pairs with just one end in the region join it, until a whole line of them has.
        for (
          let ends;
          (ends = pairs & (region[from]! ^ rotated(region[to]!, by))) !== 0;
          hasGrown = true
        ) {
          region[from]! |= ends;
          region[to]! |= rotated(ends, -by & 31);
        }
      }
      if (region.length === 1 && region[0] === occupied[0]) return;
    }
  }

  /** The sweeps go to and fro, so that a piece is followed along a whole line in one of them. */
  private linkLivePlacements(words: Int32Array, at: number, uses: readonly number[][]): void {
    const { planes, live, links, writes } = this;
    for (let g = 0; g < live.length; g++) live[g] = 0;
    planes.load(words, at, true);
    for (let hasGrown = true, step = 1; hasGrown; step = -step) {
      hasGrown = false;
      for (let g = step > 0 ? 0 : live.length - 1; g >= 0 && g < live.length; g += step) {
        for (let anchors; (anchors = planes.legal(g)) !== live[g]; hasGrown = true)
          if (!planes.allow(writes[g]!, (live[g] = anchors))) break;
      }
    }
    for (let k = 0; k < links.length; k += LINK) links[k + 3] = 0;
    for (let g = 0; g < live.length; g++) {
      const own = uses[g]!;
      for (let k = 0; k < own.length; k += 2) links[own[k]! + 3]! |= own[k + 1]! & live[g]!;
    }
  }
}
