// The games that nplayer has too, with what is known of their Conway values.
import * as many from '@coalition-games/nplayer/rulesets';
import { onOneEdge } from '@coalition-games/nplayer/internal/rules';
import { ordinalSumNode } from '../analysis/ordinal-sum.js';
import { atom } from '../engine/atom.js';
import { NOUGHT } from '../engine/dyadic.js';
import { integerNode, signOf, STAR, store } from '../engine/store.js';
import { withShortcut } from '../evaluate.js';

/**
 * Domineering: Left places vertical dominoes and Right horizontal ones. In text, `.` is free, `#` is
 * blocked, and rows are joined by `|` or line breaks; `3x4` is a full board.
 *
 * @example
 * ```ts
 * evaluate(domineering, domineering.parse('3x4')); // => -3/2
 * ```
 */
export const domineering: many.Domineering = many.domineering(2);

/**
 * Clobber: a stone takes a neighbour of the other colour. In text, `x` is Left and `o` is Right.
 *
 * @example
 * ```ts
 * evaluate(clobber, clobber.parse('xxo')); // => ^
 * ```
 */
export const clobber: many.BuiltInRuleset<many.ClobberPosition> = Object.freeze(many.clobber(2));

/**
 * Hackenbush on any graph. In text, edges `l`, `r` and `e` run outward from the ground, `(a;b)`
 * branches, and `:A` names the vertex just reached.
 *
 * @example
 * ```ts
 * evaluate(hackenbush, hackenbush.parse('lrr')); // => 1/4
 * ```
 */
export const hackenbush: many.BuiltInRuleset<many.HackenbushPosition> = withShortcut(
  many.hackenbush(2),
  (drawing: many.HackenbushPosition) => {
    // The colon principle: only the value of what stands on a single edge matters.
    const found = onOneEdge(drawing);
    if (!found) return undefined;
    const base = found.owner === 0 ? STAR : integerNode(BigInt(signOf(found.owner)));
    return { via: found.rest, finish: (rest) => ordinalSumNode(base, rest) };
  },
);

/**
 * Nim, with heaps of any size. A position is the list of heap sizes.
 *
 * @example
 * ```ts
 * evaluate(nim, nim.parse('3 5 1000000')); // => *1000006
 * ```
 */
export const nim: many.BuiltInRuleset<readonly number[]> = withShortcut(
  many.nim(2),
  (heaps: readonly number[]) =>
    store.atomNode(
      atom(
        NOUGHT,
        0n,
        heaps.reduce((total, heap) => total ^ BigInt(heap), 0n),
      ),
    ),
);
