import type { PiecesPosition } from '../grid/index.js';
import { withSigns } from '../pattern/with-signs.js';
import type { BuiltInRuleset } from '../shared/built-in.js';
import { type BuiltInGame, listed } from '../shared/listing.js';

const RULES = '1: mirrored .?|?m > m?|?.; 2: turned .?|?m > m?|?.';

/**
 * Fox and Geese: a goose of Left's (`x`) steps diagonally up, and Right's fox (`o`) diagonally any
 * way. The fox can go to and fro, so its values are those of twoplayer/loopy.
 *
 * @example
 * ```ts
 * winsFrom(foxAndGeese, foxAndGeese.parse('o..|...|x.x'), Left); // => true
 * ```
 */
export const foxAndGeese: BuiltInGame<BuiltInRuleset<PiecesPosition>> = listed(
  withSigns<PiecesPosition>('foxAndGeese', RULES, { x: '1', o: '2', '.': '.' }),
  {
    title: 'Fox and Geese',
    example: '.o..\n....\n....\nx.x.',
    hasCycles: true,
    wayOf: (player) => (player === 1 ? 'moves the geese x up' : 'moves the fox o'),
  },
);
