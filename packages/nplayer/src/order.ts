import type { Game } from '@coalition-games/core';
import { nodeOf } from '@coalition-games/core/internal';
import type { Coalition } from './coalition.js';
import { sideOf } from './order-engine.js';

/**
 * How two games stand in a partial order: below, equal, above, or incomparable (`"||"`).
 *
 * @example
 * ```ts
 * const how: Comparison = compare(coalition(2, [1]), parse('{0|0}'), zero(2));
 * how; // => '||'
 * ```
 */
export type Comparison = '<' | '=' | '>' | '||';

export function comparisonOf(below: boolean, above: boolean): Comparison {
  if (below) return above ? '=' : '<';
  return above ? '>' : '||';
}

function isBelow(caller: string, C: Coalition, x: Game, y: Game): boolean {
  const { engine, reversed } = sideOf(caller, C);
  const a = nodeOf(caller, x, engine.players);
  const b = nodeOf(caller, y, engine.players);
  return reversed ? engine.leq(b, a) : engine.leq(a, b);
}

/**
 * Whether x ≤_C y (Cincotti, Definition 3): each option that a member of C has in x is matched in
 * y by one at least as good for C, and each option that anyone else has in y is matched in x by
 * one at most as good for C.
 *
 * @example
 * ```ts
 * const C = coalition(3, [1]);
 * leq(C, zero(3), parse('{0||}')); // => true
 * leq(C, zero(3), parse('{|0|}')); // => false
 * ```
 */
export function leq(C: Coalition, x: Game, y: Game): boolean {
  return isBelow('leq', C, x, y);
}

/**
 * Whether x =_C y, that is, x ≤_C y and y ≤_C x (Cincotti, Definition 3).
 *
 * @example
 * ```ts
 * equivalent(coalition(2, [1]), parse('{0,{0|}|}'), parse('{{0|}|}')); // => true
 * ```
 */
export function equivalent(C: Coalition, x: Game, y: Game): boolean {
  return isBelow('equivalent', C, x, y) && isBelow('equivalent', C, y, x);
}

/**
 * How x stands to y under ≤_C (Cincotti, Definition 3).
 *
 * @example
 * ```ts
 * compare(coalition(3, [1, 2]), parse('{|0|}'), zero(3)); // => '>'
 * compare(coalition(3, [1, 2]), parse('{|0|}'), parse('{0||}')); // => '||'
 * ```
 */
export function compare(C: Coalition, x: Game, y: Game): Comparison {
  return comparisonOf(isBelow('compare', C, x, y), isBelow('compare', C, y, x));
}
