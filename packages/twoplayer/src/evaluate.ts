import type { Ruleset, SearchOptions } from '@coalition-games/core';
import { pinned, type Reduction, Rules, walk } from '@coalition-games/core/internal';
import * as nplayer from '@coalition-games/nplayer';
import type { List } from 'immutable';
import { add, negate } from './engine/arithmetic.js';
import { simplifyTuple } from './engine/simplify.js';
import { LEFT, ZERO } from './engine/store.js';
import { type Value, values } from './value.js';

/** Knowledge that holds for Conway values only. It is kept off the rulesets, which ≤_C also reads. */
const shortcuts = new WeakMap<object, unknown>();

export function withShortcut<P, R extends Ruleset<P>>(
  ruleset: R & Ruleset<P>,
  shortcut: Reduction<P>['shortcut'],
): R {
  shortcuts.set(ruleset, shortcut);
  return Object.freeze(ruleset);
}

/**
 * The Conway value of a position in a two-player ruleset, with player 1 as Left.
 *
 * @example
 * ```ts
 * evaluate(domineering, domineering.parse('...|...')); // => {2|-1/2}
 * ```
 */
export function evaluate<P>(ruleset: Ruleset<P>, position: P, options: SearchOptions = {}): Value {
  const rules = new Rules('evaluate', ruleset, options).expectPlayers(2);
  const reduction: Reduction<P> = {
    zero: ZERO,
    build: simplifyTuple,
    add,
    relabeling: (permutation) => (permutation[0] === LEFT ? (node) => node : negate),
    shortcut: shortcuts.get(ruleset) as Reduction<P>['shortcut'],
  };
  return pinned(() => values.wrap(walk(rules, reduction, position)));
}

/**
 * Whether a player, `Left` or `Right`, wins by moving first. It finds no value, so it reaches
 * larger boards than `evaluate`.
 *
 * @example
 * ```ts
 * winsFrom(domineering, domineering.box([4, 4]), Right); // => true
 * ```
 */
export function winsFrom<P>(
  ruleset: Ruleset<P>,
  position: P,
  player: number,
  options: SearchOptions = {},
): boolean {
  return (
    nplayer.winsFrom(nplayer.coalition(2, [LEFT]), ruleset, position, player, options) ===
    (player === LEFT)
  );
}

/**
 * The positions to which a player, `Left` or `Right`, can move and win.
 *
 * @example
 * ```ts
 * winningMovesFrom(clobber, clobber.parse('xxo'), Left).map(clobber.format); // => List [ "x.x" ]
 * ```
 */
export function winningMovesFrom<P>(
  ruleset: Ruleset<P>,
  position: P,
  player: number,
  options: SearchOptions = {},
): List<P> {
  return nplayer.winningMovesFrom(nplayer.coalition(2, [LEFT]), ruleset, position, player, options);
}
