import { BUILDING, operation } from '@coalition-games/core/internal';
import { add } from '../engine/arithmetic.js';
import { beats } from '../engine/order.js';
import { simplify } from '../engine/simplify.js';
import { isAtom, mapOptions, SIDES, STAR, store, ZERO } from '../engine/store.js';
import { type Value, values } from '../value.js';

const accompanying = operation('companion', BUILDING, (node): number => {
  if (isAtom(node)) {
    const { number, nimber } = store.atomOf(node);
    return number.numerator === 0n && nimber <= 1n ? add(node, STAR) : node;
  }
  const lists = mapOptions(node, (option) => accompanying.apply(option, 0));
  for (const side of SIDES) if (beats(side, node, ZERO)) lists[side - 1]!.push(ZERO);
  return simplify(...lists);
});

/**
 * Siegel's companion: the options become their companions, and a player who wins moving second
 * also gets a move to 0. It is the one non-trivial automorphism of each day's lattice.
 *
 * @example
 * ```ts
 * companion(parse('^')); // => ^*
 * ```
 */
export function companion(g: Value): Value {
  return values.wrap(accompanying.apply(values.unwrap('companion', g), 0));
}
