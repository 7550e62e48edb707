import type { BuiltInRuleset } from '../shared/built-in.js';
import { type BuiltInGame, listed } from '../shared/listing.js';
import { takeAndBreak } from './rules.js';

export { takeAndBreak };

function named(title: string): BuiltInGame<BuiltInRuleset<readonly number[]>> {
  return listed((players) => takeAndBreak(title, players), {
    title,
    example: '4 7',
    isOnHeaps: true,
  });
}

/**
 * Kayles, with the code `0.77`: knock down one pin, or two neighbours, from a row.
 *
 * @example
 * ```ts
 * evaluate(kayles, [5]); // => *4
 * ```
 */
export const kayles: BuiltInGame<BuiltInRuleset<readonly number[]>> = named('Kayles');

/**
 * Dawson's chess, with the code `0.137`: take a counter from a row, with its neighbours.
 *
 * @example
 * ```ts
 * evaluate(dawsonsChess, [5]); // => *3
 * ```
 */
export const dawsonsChess: BuiltInGame<BuiltInRuleset<readonly number[]>> = named("Dawson's chess");

/**
 * Grundy's game, with the code `4!.0`: split a heap into two unequal ones.
 *
 * @example
 * ```ts
 * evaluate(grundysGame, [5]); // => *2
 * ```
 */
export const grundysGame: BuiltInGame<BuiltInRuleset<readonly number[]>> = named("Grundy's game");
