import { toArray } from './checks.js';
import { registerCache } from './engine/memory.js';
import { Operation } from './engine/operation.js';
import { forms, type Game, games } from './game.js';
import { checkPermutation } from './ranges.js';

const KEPT = 128;
const relabelings = new Map<string, (x: number) => number>();
registerCache(() => {
  relabelings.clear();
});

export function inverse(permutation: readonly number[]): number[] {
  return permutation.map((_, index) => permutation.indexOf(index + 1) + 1);
}

/** Renames the players in nodes. It is good until the next collection. */
export function relabelingBy(permutation: readonly number[]): (x: number) => number {
  const key = permutation.join();
  const known = relabelings.get(key);
  if (known) return known;
  const formerly = inverse(permutation);
  const rename = (x: number): number => relabeling.apply(x, 0);
  const relabeling: Operation = new Operation('relabel', 1, (node) =>
    forms.intern(formerly.map((p) => forms.options(node, p).map(rename))),
  );
  if (relabelings.size >= KEPT) relabelings.clear();
  relabelings.set(key, rename);
  return rename;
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
  return games.wrap(relabelingBy(names)(node));
}
