import { withSigns } from '../pattern/with-signs.js';
import type { BuiltInRuleset } from '../shared/built-in.js';
import { type BuiltInGame, listed } from '../shared/listing.js';

const RULES = '1: m. > .m; 1: mt. > .tm; 2: .m > m.; 2: .tm > mt.';

/**
 * Toads and Frogs: Left's toads (`t`) go right and Right's frogs (`f`) go left, by a step to a free
 * cell (`.`) or a hop over one of the other kind. Nothing passes a `#`.
 *
 * @example
 * ```ts
 * evaluate(toadsAndFrogs, toadsAndFrogs.parse('t.f')); // => *
 * ```
 */
export const toadsAndFrogs: BuiltInGame<BuiltInRuleset<string>> = listed(
  withSigns<string>('toadsAndFrogs', RULES, { t: '1', f: '2', '.': '.' }, true),
  {
    title: 'Toads and Frogs',
    wayOf: (player) => (player === 1 ? 'moves the toads right' : 'moves the frogs left'),
    example: 'tt..ff',
  },
);
