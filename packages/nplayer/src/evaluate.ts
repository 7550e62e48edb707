import type { Game, Ruleset, SearchOptions } from '@coalition-games/core';
import {
  games,
  pinned,
  type Reduction,
  relabelingBy,
  Rules,
  walk,
  zeroNode,
} from '@coalition-games/core/internal';
import { type Coalition, isMember } from './coalition.js';
import { sideOf } from './order-engine.js';

/** Whether renaming sends the side `mask` to itself or to its complement, and so keeps canonical forms. */
function keepsSides(mask: number, permutation: readonly number[]): boolean {
  const stays = permutation.map((name, k) => isMember(mask, name) === isMember(mask, k + 1));
  return stays.every((same) => same === stays[0]);
}

/**
 * The canonical form of a position (Cincotti, Definition 8), simplified as the search goes.
 *
 * The result serves only C and its complement. For every coalition at once, use `gameOf`.
 *
 * @example
 * ```ts
 * const rules = domineering(3);
 * followers(evaluate(coalition(3, [1]), rules, rules.box([2, 2, 2]))).size; // => 13
 * ```
 */
export function evaluate<P>(
  C: Coalition,
  ruleset: Ruleset<P>,
  position: P,
  options: SearchOptions = {},
): Game {
  return pinned(() => {
    const { engine } = sideOf('evaluate', C);
    const rules = new Rules('evaluate', ruleset, options).expectPlayers(C.players);
    const reduction: Reduction<P> = {
      zero: zeroNode(C.players),
      build: engine.build,
      add: engine.add,
      relabeling: (permutation) =>
        keepsSides(engine.mask, permutation) ? relabelingBy(permutation) : undefined,
    };
    return games.wrap(walk(rules, reduction, position));
  });
}
