/**
 * A game on one board, compiled so that a whole position is a few words, and a move a few bit
 * operations. Positions lie in an array of the search, and are given by where they start.
 */
export interface Bitboard {
  /** The words of a position. */
  readonly size: number;
  /** No player has more moves than this. */
  readonly widest: number;
  /**
   * Writes what each of a player's moves leaves, in `step` words each from `to` on, and gives where
   * that ends. The last of those words gets a number that names the move.
   */
  listMoves(words: Int32Array, at: number, player: number, to: number, step: number): number;
  /** Writes each player's number of moves, right after the position. */
  countMoves(words: Int32Array, at: number): void;
  /** Changes a position into one with the same game tree, so that more positions coincide. */
  simplify?(words: Int32Array, at: number): void;
  /** Permutations of the bits that keep each player's moves. They need not be all. */
  symmetries(): readonly Int32Array[];
  readonly bounds?: MoveBounds | undefined;
}

/** How long a player can go on, where the players move in cyclic order. */
export interface MoveBounds {
  /** The player never makes more moves than this. */
  mostMoves(words: Int32Array, at: number, player: number): number;
  /**
   * The player makes at least so many, if `wait` others move first. With `isCareful` the player tries
   * to last, and otherwise the bound holds for any play.
   */
  fewestMoves(
    words: Int32Array,
    at: number,
    player: number,
    wait: number,
    isCareful: boolean,
  ): number;
}

/** A position with the bitboard that plays it. Positions with the same bitboard share a table. */
export interface Packed {
  readonly bitboard: Bitboard;
  readonly words: Int32Array;
  /** Whether the board has so few links that it soon falls apart, as a strip or a tree does. */
  readonly isThin: boolean;
}
