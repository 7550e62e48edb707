import { toArray } from './checks.js';
import { registerCache } from './engine/memory.js';
import { Operation } from './engine/operation.js';
import { forms, type Game, games } from './game.js';
import { checkPermutation } from './ranges.js';

const KEPT = 128;
const relabelings = new Map<string, Operation>();
registerCache(() => {
  relabelings.clear();
});

export function relabelNode(x: number, permutation: readonly number[]): number {
  const key = permutation.join();
  const known = relabelings.get(key);
  if (known) return known.apply(x, 0);
  const formerly = permutation.map((_, index) => permutation.indexOf(index + 1) + 1);
  const relabeling: Operation = new Operation('relabel', 1, (node) =>
    forms.intern(
      formerly.map((p) => forms.options(node, p).map((option) => relabeling.apply(option, 0))),
    ),
  );
  if (relabelings.size >= KEPT) relabelings.clear();
  relabelings.set(key, relabeling);
  return relabeling.apply(x, 0);
}

/**
 * The same game with the players renamed, at every level.
 *
 * @param permutation - The new names of players 1, 2, …: with `[2, 3, 1]`, what player 1 could do,
 * player 2 now can.
 *
 * @example
 * ```ts
 * relabel(parse('{0||}'), [2, 3, 1]); // => {|0|}
 * ```
 */
export function relabel(x: Game, permutation: Iterable<number>): Game {
  const names = toArray('relabel', 'the permutation', permutation);
  const node = games.unwrap('relabel', x);
  checkPermutation('relabel', names, x.players);
  return games.wrap(relabelNode(node, names));
}
