import type { Game } from '@coalition-games/core';
import { forms, games, nodeOf, nodesOf, scratch } from '@coalition-games/core/internal';
import type { Coalition } from './coalition.js';
import { sideOf } from './order-engine.js';

export function canonicalFor(caller: string, C: Coalition, x: Game): Game {
  const { engine } = sideOf(caller, C);
  return games.wrap(engine.canonical(nodeOf(caller, x, engine.players)));
}

/**
 * Drops the dominated options at the top level only (Cincotti, Theorem 6). Of several equivalent
 * options, the oldest stays. The result is =_C to x.
 *
 * @example
 * ```ts
 * removeDominated(coalition(2, [1]), parse('{0,{0,{0|}|}|}')); // => {{0,{0|}|}|}
 * ```
 */
export function removeDominated(C: Coalition, x: Game): Game {
  const { engine } = sideOf('removeDominated', C);
  const slots = forms.sortedSlots(nodeOf('removeDominated', x, engine.players));
  return games.wrap(engine.removeDominated(scratch.tupleOf(slots)));
}

/**
 * The one game =_C to x of which no follower has a dominated option (Cincotti, Definition 8 and
 * Theorem 7). So x =_C y exactly when their canonical forms are the same object.
 *
 * @example
 * ```ts
 * const x = parse('{0,{0||}||}');
 * canonical(coalition(3, [1]), x); // => {{0||}||}
 * ```
 */
export function canonical(C: Coalition, x: Game): Game {
  return canonicalFor('canonical', C, x);
}

/**
 * Whether no follower of x has a dominated option (Cincotti, Definition 8).
 *
 * @example
 * ```ts
 * isCanonical(coalition(2, [1]), parse('{0,{0|}|}')); // => false
 * ```
 */
export function isCanonical(C: Coalition, x: Game): boolean {
  return canonicalFor('isCanonical', C, x) === x;
}

/**
 * The canonical form of a sum of one or more games (Cincotti, Definitions 2 and 8). It simplifies
 * as it adds, so it reaches far larger sums than `canonical(C, sum(…))`.
 *
 * @example
 * ```ts
 * canonicalSum(coalition(2, [1]), parse('{0,{0|}|}'), parse('{0|}')); // => {{{0|}|}|}
 * ```
 */
export function canonicalSum(C: Coalition, ...summands: Game[]): Game {
  const { engine } = sideOf('canonicalSum', C);
  const nodes = nodesOf('canonicalSum', summands, engine.players).map(engine.canonical);
  return games.wrap(nodes.reduce((x, y) => engine.add(x, y)));
}
