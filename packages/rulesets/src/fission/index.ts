import { type GridBoard, ORTHOGONAL } from '../grid/board.js';
import { gridGame, type PiecesPosition } from '../grid/index.js';
import type { BuiltInRuleset } from '../shared/built-in.js';
import { readSize } from '../shared/grid-text.js';
import { type BuiltInGame, listed } from '../shared/listing.js';

function moves(board: GridBoard, cell: number, player: number): void {
  if (board.at(cell) !== '*') return;
  const a = board.next(cell, ORTHOGONAL[player === 1 ? 2 : 0]!);
  const b = board.next(cell, ORTHOGONAL[player === 1 ? 3 : 1]!);
  if (board.at(a) === '.' && board.at(b) === '.')
    board.set(cell, '.').set(a, '*').set(b, '*').play();
}

const rules = gridGame({
  name: 'fission',
  signs: '*.',
  moves,
  reach: ORTHOGONAL,
  symmetries: ['left-right', 'top-bottom', { turn: 'diagonal', players: [2, 1] }],
  isChecked: false,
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
