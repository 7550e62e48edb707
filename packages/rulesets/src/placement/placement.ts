// In a placement game, a move that has become illegal stays so, and whether one move excludes another
// does not depend on the other moves. So a position is the set of moves that are still legal, a bit
// each, and playing one is an AND with a fixed mask.
import type { Bitboard, MoveBounds } from '@coalition-games/core/internal/search';
import { bitCount, clz32 } from '@coalition-games/core/internal/support';

import { automorphisms } from './automorphisms.js';

/** With more moves than this, a position has too many words to be quick. */
export const MOST_MOVES = 1024;

export interface PlacementMove {
  /** Who may play it, as the sum of 2^(p − 1) over those players p. */
  readonly players: number;
  /** The places in the list of the moves that it makes illegal, its own included. */
  readonly excluded: Iterable<number>;
}

/** Sets of moves are `size` words. A table has one set for each move, or for each player. */
export class Placement implements Bitboard, MoveBounds {
  readonly size: number;
  readonly widest: number;
  readonly bounds = this;
  private readonly excluded: Int32Array;
  /** The moves that exclude a move. */
  private readonly threats: Int32Array;
  private readonly owned: Int32Array;
  /** The moves that some other player has. */
  private readonly foreign: Int32Array;
  /** For each player, the most of their independent moves that one move excludes: another's, and their own. */
  private readonly spoiled: number[] = [];
  private readonly wasted: number[] = [];
  private readonly left: Int32Array;
  private readonly clique: Int32Array;
  private readonly owners: string[];
  private images: Int32Array[] | undefined;

  constructor(
    private readonly players: number,
    moves: readonly PlacementMove[],
  ) {
    const size = (this.size = Math.max(1, Math.ceil(moves.length / 32)));
    this.widest = moves.length;
    this.owners = moves.map((move) => String(move.players));
    const table = (length: number): Int32Array => new Int32Array(length * size);
    const add = (sets: Int32Array, row: number, move: number): void => {
      sets[row * size + (move >> 5)]! |= 1 << move;
    };
    [this.excluded, this.threats] = [table(moves.length), table(moves.length)];
    [this.owned, this.foreign, this.left, this.clique] = [
      table(players),
      table(players),
      table(1),
      table(1),
    ];
    moves.forEach((move, a) => {
      for (const b of move.excluded) {
        add(this.excluded, a, b);
        add(this.threats, b, a);
      }
      for (let k = 0; k < players; k++) {
        if (move.players & (1 << k)) add(this.owned, k, a);
        if (move.players & ~(1 << k)) add(this.foreign, k, a);
      }
    });
    for (let k = 0; k < players; k++) {
      const harm = moves.map((_, a) => this.mostMoves(this.excluded, a * size, k + 1));
      const worst = (mask: number): number =>
        Math.max(0, ...harm.filter((_, a) => moves[a]!.players & mask));
      [this.spoiled[k], this.wasted[k]] = [worst(~(1 << k)), Math.max(1, worst(1 << k))];
    }
  }

  /** The position in which the moves that pass a test are legal. */
  wordsOf(isLegal: (move: number) => boolean): Int32Array {
    const words = new Int32Array(this.size);
    for (let move = 0; move < this.widest; move++)
      if (isLegal(move)) words[move >> 5]! |= 1 << move;
    return words;
  }

  symmetries(): Int32Array[] {
    const { excluded, size } = this;
    return (this.images ??= automorphisms(
      this.owners,
      (a, b) => (excluded[a * size + (b >> 5)]! & (1 << b)) !== 0,
    ));
  }

  listMoves(words: Int32Array, at: number, player: number, first: number, step: number): number {
    const { size, owned, excluded } = this;
    let to = first;
    for (let w = 0; w < size; w++) {
      for (
        let bits = words[at + w]! & owned[(player - 1) * size + w]!;
        bits !== 0;
        bits &= bits - 1
      ) {
        const move = 32 * w + 31 - clz32(bits & -bits);
        for (let k = 0; k < size; k++) words[to + k] = words[at + k]! & ~excluded[move * size + k]!;
        words[to + step - 1] = move;
        to += step;
      }
    }
    return to;
  }

  countMoves(words: Int32Array, at: number): void {
    const { size, owned, players } = this;
    for (let p = 0; p < players; p++) {
      let count = 0;
      for (let w = 0; w < size; w++) {
        const bits = words[at + w]! & owned[p * size + w]!;
        if (bits !== 0) count += bitCount(bits);
      }
      words[at + size + p] = count;
    }
  }

  /** Covers the player's moves greedily by cliques, in which all moves exclude each other. Each gives one move at most. */
  mostMoves(words: Int32Array, at: number, player: number): number {
    const { size, owned, excluded, threats, left, clique } = this;
    for (let w = 0; w < size; w++) left[w] = words[at + w]! & owned[(player - 1) * size + w]!;
    let count = 0;
    for (let first = 0; first < size; first++) {
      for (; left[first] !== 0; count++) {
        for (let k = first; k < size; k++) clique[k] = left[k]!;
        for (let w = first; w < size; w++) {
          while (clique[w] !== 0) {
            const bit = clique[w]! & -clique[w]!;
            const row = (32 * w + 31 - clz32(bit)) * size;
            left[w]! ^= bit;
            clique[w]! ^= bit;
            for (let k = w; k < size; k++) clique[k]! &= excluded[row + k]! & threats[row + k]!;
          }
        }
      }
    }
    return count;
  }

  /**
   * Picks moves that do not exclude each other. First come those that nobody else can take away, which
   * a careful player keeps for last. Of the others, each round uses up a bounded number.
   */
  fewestMoves(
    words: Int32Array,
    at: number,
    player: number,
    wait: number,
    isCareful: boolean,
  ): number {
    const { size, owned, left } = this;
    for (let w = 0; w < size; w++) left[w] = words[at + w]! & owned[(player - 1) * size + w]!;
    const safe = isCareful ? this.pick(words, at, player, true) : 0;
    const spoiled = this.spoiled[player - 1]!;
    const open = this.pick(words, at, player, false) - wait * spoiled;
    const perRound = (isCareful ? 1 : this.wasted[player - 1]!) + spoiled * (this.players - 1);
    return safe + (open > 0 ? Math.ceil(open / perRound) : 0);
  }

  /** Takes moves out of `left`, each with all that it excludes or is excluded by, and counts them. */
  private pick(words: Int32Array, at: number, player: number, mustBeSafe: boolean): number {
    const { size, excluded, threats, foreign, left } = this;
    let count = 0;
    for (let w = 0; w < size; w++) {
      for (let bits = left[w]!; bits !== 0; bits &= (bits - 1) & left[w]!) {
        const row = (32 * w + 31 - clz32(bits & -bits)) * size;
        let threat = 0;
        for (let k = 0; mustBeSafe && k < size; k++)
          threat |= threats[row + k]! & words[at + k]! & foreign[(player - 1) * size + k]!;
        if (threat !== 0) continue;
        for (let k = 0; k < size; k++) left[k]! &= ~(excluded[row + k]! | threats[row + k]!);
        count++;
      }
    }
    return count;
  }
}
