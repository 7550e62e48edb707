import { pinned } from './engine/memory.js';
import { forms, type Game, games, zeroNode } from './game.js';
import { relabelingBy } from './relabel.js';
import { Rules, type Ruleset, type SearchOptions } from './search/ruleset.js';
import { type Reduction, walk } from './search/walker.js';
import { sumNodes } from './sum.js';

/**
 * The whole game of a position, as a form (Cincotti, Definition 1). Nothing is simplified, so it is
 * good for every coalition.
 *
 * @throws `GameError` that names the position, when play can go round in a cycle.
 *
 * @example
 * ```ts
 * gameOf(domineering(3), domineering(3).box([2, 1, 2])); // => {{0||}||{||0}}
 * ```
 */
export function gameOf<P>(ruleset: Ruleset<P>, position: P, options: SearchOptions = {}): Game {
  const rules = new Rules('gameOf', ruleset, options);
  return pinned(() => {
    const reduction: Reduction<P> = {
      zero: zeroNode(rules.players),
      build: (tuple) => forms.internTuple(tuple),
      add: sumNodes,
      relabeling: relabelingBy,
    };
    return games.wrap(walk(rules, reduction, position));
  });
}
