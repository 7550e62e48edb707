import {
  type Lister,
  type PartStack,
  type Renamer,
  type Renaming,
  SAME_MOVE,
} from '@coalition-games/core/internal';
import type { Bitboards } from './bitboards.js';
import { NarrowBoard } from './narrow-board.js';

/** Searches a narrow board with no objects: the key of a region is its two words. */
export class BitboardLister implements Lister<NarrowBoard> {
  /** The usable swaps of axes, and their renamings. */
  private readonly swaps: number[] = [];
  private readonly renamings: Renaming[] = [];

  constructor(
    private readonly boards: Bitboards,
    private readonly parts: PartStack,
    renamer: Renamer,
  ) {
    boards.permutations.forEach((permutation, k) => {
      const renaming = renamer(permutation);
      if (!renaming) return;
      this.swaps.push(k);
      this.renamings.push(renaming);
    });
  }

  positionAt(at: number): NarrowBoard {
    const { words } = this.parts;
    return new NarrowBoard(this.boards, words[at]!, words[at + 1]!);
  }

  list({ low, high }: NarrowBoard, mover: number): void {
    this.pushRegions(low, high, mover - 1);
  }

  listMoves(at: number): void {
    const { words } = this.parts;
    for (const axis of this.boards.axes) {
      this.boards.forEachMove(words[at]!, words[at + 1]!, axis, this.pushRegions);
    }
  }

  listImages(at: number): readonly Renaming[] {
    const { boards, parts } = this;
    for (const k of this.swaps) {
      const low = boards.swapped(parts.words[at]!, parts.words[at + 1]!, k);
      parts.push(boards.normalized(low, boards.high), boards.high, SAME_MOVE);
    }
    return this.renamings;
  }

  private readonly pushRegions = (freeLow: number, freeHigh: number, axis: number): void => {
    const { boards, parts } = this;
    let restLow = boards.linked(freeLow, freeHigh);
    let restHigh = boards.high;
    if ((restLow | restHigh) === 0) parts.pushNothing(axis + 1);
    for (let mover = axis + 1; (restLow | restHigh) !== 0; mover = SAME_MOVE) {
      const low = boards.firstRegion(restLow, restHigh);
      const { high } = boards;
      restLow ^= low;
      restHigh ^= high;
      parts.push(boards.normalized(low, high), boards.high, mover);
    }
  };
}
