import type { Ruleset, SearchOptions } from '@coalition-games/core';
import {
  checkPlayer,
  everyPlayer,
  type Key,
  OPEN,
  PositionTable,
  recurse,
  type Recursion,
  Rules,
  UNSEEN,
} from '@coalition-games/core/internal';
import { List } from 'immutable';
import { type Coalition, isMember, maskOf } from './coalition.js';

/** Plays Theorem 2's game on the board, and stops at the first winning move. */
class Solver<P> {
  private readonly mask: number;
  private readonly rules: Rules<P>;
  /** For each player to move: 1 if that player's side wins. */
  private readonly tables: PositionTable[];

  constructor(caller: string, C: Coalition, ruleset: Ruleset<P>, options: SearchOptions) {
    this.mask = maskOf(caller, C);
    this.rules = new Rules(caller, ruleset, options).expectPlayers(C.players);
    this.tables = everyPlayer(C.players).map(() => new PositionTable(caller, 1 / C.players));
  }

  /** Checks the user's arguments, and gives the player's moves, each once. */
  firstMoves(position: P, player: number): P[] {
    const { rules } = this;
    checkPlayer(rules.caller, player, rules.players);
    rules.key(position);
    return [
      ...new Map(rules.moves(position, player).map((move) => [rules.key(move), move])).values(),
    ];
  }

  isWinning(move: P, player: number): boolean {
    const next = (player % this.rules.players) + 1;
    return this.sideWins(move, next) === this.areAllies(player, next);
  }

  sideWins(start: P, player: number): boolean {
    const position = this.rules.normalize(start);
    return recurse(this.solve(position, this.rules.key(position), player, 1));
  }

  private areAllies(p: number, q: number): boolean {
    return isMember(this.mask, p) === isMember(this.mask, q);
  }

  /** Moves left for each of the mover's side, less those for each of the other, on average. */
  private mobility(position: P, player: number): number {
    const totals = [0, 0];
    const sizes = [0, 0];
    for (let p = 1; p <= this.rules.players; p++) {
      const side = this.areAllies(p, player) ? 0 : 1;
      totals[side]! += this.rules.moves(position, p).length;
      sizes[side]!++;
    }
    return totals[0]! / sizes[0]! - totals[1]! / Math.max(sizes[1]!, 1);
  }

  private *solve(position: P, key: Key, player: number, depth: number): Recursion<boolean> {
    const table = this.tables[player - 1]!;
    const known = table.get(key);
    if (known === OPEN) throw this.rules.cycle(position);
    if (known !== UNSEEN) return known === 1;
    this.rules.visit(depth);
    table.set(key, OPEN);
    const next = (player % this.rules.players) + 1;
    const wanted = this.areAllies(player, next);
    const candidates = this.undecidedMoves(position, player, next);
    let wins = candidates === undefined;
    for (const move of candidates ?? []) {
      wins = (yield this.solve(move.position, move.key, next, depth + 1)) === wanted;
      if (wins) break;
    }
    table.set(key, wins ? 1 : 0);
    return wins;
  }

  /** The moves to try, most promising first; undefined if one is already known to win. */
  private undecidedMoves(
    from: P,
    player: number,
    next: number,
  ): { position: P; key: Key }[] | undefined {
    const { rules } = this;
    const wanted = this.areAllies(player, next) ? 1 : 0;
    const moves: { position: P; key: Key; score: number }[] = [];
    for (const move of rules.moves(from, player)) {
      const position = rules.normalize(move);
      const key = rules.key(position);
      const known = this.tables[next - 1]!.get(key);
      if (known === wanted) return undefined;
      if (known < 0) moves.push({ position, key, score: 0 });
    }
    if (moves.length > 1)
      for (const move of moves) move.score = this.mobility(move.position, player);
    return moves.sort((a, b) => b.score - a.score);
  }
}

/**
 * Whether C wins from a position (the game of Cincotti's Theorem 2). It builds no game, so it
 * reaches larger boards than `evaluate`.
 *
 * @example
 * ```ts
 * const rules = domineering(3);
 * winsFrom(coalition(3, [1]), rules, rules.box([2, 3, 3]), 1); // => true
 * ```
 */
export function winsFrom<P>(
  C: Coalition,
  ruleset: Ruleset<P>,
  position: P,
  firstPlayer: number,
  options: SearchOptions = {},
): boolean {
  const solver = new Solver('winsFrom', C, ruleset, options);
  solver.firstMoves(position, firstPlayer);
  return solver.sideWins(position, firstPlayer) === C.members.has(firstPlayer);
}

/**
 * The positions to which a player can move and win for that player's own side, in the order of the
 * ruleset's `moves`.
 *
 * @example
 * ```ts
 * [...winningMovesFrom(coalition(2, [1]), nim(2), [3, 5], 1)]; // => [ [ 3, 3 ] ]
 * ```
 */
export function winningMovesFrom<P>(
  C: Coalition,
  ruleset: Ruleset<P>,
  position: P,
  player: number,
  options: SearchOptions = {},
): List<P> {
  const solver = new Solver('winningMovesFrom', C, ruleset, options);
  return List(solver.firstMoves(position, player).filter((move) => solver.isWinning(move, player)));
}
