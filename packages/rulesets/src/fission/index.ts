import type { PiecesPosition } from '../grid/index.js';
import { withSigns } from '../pattern/with-signs.js';
import type { BuiltInRuleset } from '../shared/built-in.js';
import { readSize } from '../shared/grid-text.js';
import { type BuiltInGame, listed } from '../shared/listing.js';

const rules = withSigns<PiecesPosition>('fission', '1: .|*|. > *|.|*; 2: .*. > *.*', {
  '*': '*',
  '.': '.',
});

/** CGSuite and MCGS write a stone as `x` or `X`. A LaTeX command may have that letter too. */
function parse(text: string): PiecesPosition {
  const isDrawn = typeof text === 'string' && !readSize(text);
  return rules.parse(isDrawn ? text.replace(/(?<!\\[a-z]*)x/gi, '*') : text);
}

/**
 * Fission: Left splits a stone (`*`) into the two empty cells above and below it, and Right into
 * those beside it.
 *
 * @example
 * ```ts
 * evaluate(fission, fission.parse('.*.')); // => -1
 * ```
 */
export const fission: BuiltInGame<BuiltInRuleset<PiecesPosition>> = listed(
  { ...rules, parse },
  {
    title: 'Fission',
    wayOf: (player) => `splits stones ${player === 1 ? 'up and down' : 'sideways'}`,
    example: '....\n.*..\n....',
  },
);
