import { type Game, GameError } from '@coalition-games/core';
import { games, nodesOf, toArray } from '@coalition-games/core/internal';
import type { Coalition } from './coalition.js';
import { sideOf } from './order-engine.js';

function bound(caller: 'join' | 'meet', C: Coalition, family: Iterable<Game>): Game {
  const list = toArray(caller, 'the games', family);
  const { engine, reversed } = sideOf(caller, C);
  if (list.length === 0) {
    throw new GameError(
      `${caller}: needs at least one game; the empty ${caller} depends on the day, ` +
        `so use bornBy(C, day).${caller}([])`,
    );
  }
  const upward = (caller === 'join') !== reversed;
  const nodes = nodesOf(caller, list, engine.players).map(engine.canonical);
  return games.wrap(nodes.reduce((x, y) => engine.bound(x, y, upward)));
}

/**
 * The least upper bound under ≤_C of a non-empty family, in canonical form (Cincotti, Definition 6
 * and Theorem 4). It is the same in every lattice G_n[d] that holds the family, and none is listed.
 *
 * @example
 * ```ts
 * join(coalition(3, [1, 2]), [parse('{0||0}'), parse('{|0|}')]); // => {0|0|}
 * ```
 */
export function join(C: Coalition, family: Iterable<Game>): Game {
  return bound('join', C, family);
}

/**
 * The greatest lower bound under ≤_C of a non-empty family, in canonical form (Cincotti,
 * Definition 6 and Theorem 4).
 *
 * @example
 * ```ts
 * meet(coalition(3, [1, 2]), [parse('{0||0}'), parse('{|0|}')]); // => {||0}
 * ```
 */
export function meet(C: Coalition, family: Iterable<Game>): Game {
  return bound('meet', C, family);
}
