import type { Budget } from '@coalition-games/core/internal/search';
import { checkPlayers } from '@coalition-games/core/internal/support';
import { ORTHOGONAL } from '../grid/board.js';
import { builtIn, type BuiltInRuleset, exchangesOf, playerSigns } from '../shared/built-in.js';
import {
  checkCells,
  readGrid,
  readSize,
  twoPlayerAliases,
  writeGrid,
} from '../shared/grid-text.js';
import { checkStones, keyOf, STONES } from '../shared/stones.js';
import { groupsOf, leastImage, neighbour, recoloured } from './stones.js';
import { ClobberView } from './view.js';
import { type BuiltInGame, listed } from '../shared/listing.js';

/**
 * The stones on a Clobber board.
 *
 * @example
 * ```ts
 * const board: ClobberPosition = clobber(3).parse('12|.3');
 * board; // => { width: 2, cells: [ 1, 2, 0, 3 ] }
 * ```
 */
export interface ClobberPosition {
  /** The length of a row. */
  readonly width: number;
  /** Row after row, whose stone is on each cell, or 0 for none. */
  readonly cells: readonly number[];
}

function forEachMove(
  board: ClobberPosition,
  player: number,
  visit: (move: ClobberPosition) => void,
): void {
  board.cells.forEach((stone, from) => {
    if (stone !== player) return;
    for (const step of ORTHOGONAL) {
      const to = neighbour(board, from, step);
      if (to < 0 || board.cells[to] === 0 || board.cells[to] === player) continue;
      const cells = board.cells.slice();
      cells[from] = 0;
      cells[to] = player;
      visit({ width: board.width, cells });
    }
  });
}

/** Stones never enter an empty cell, so connected groups are independent, and dead if of one colour. */
function groups(board: ClobberPosition): ClobberPosition[] {
  const { cells } = board;
  return groupsOf(board, (group) => group.some((cell) => cells[cell] !== cells[group[0]!]));
}

/** The usual start: along each row and column, the stones go through the players in turn. */
function checkered(rows: number, width: number, players: number): ClobberPosition {
  checkCells('clobber', rows * width);
  const stoneAt = (cell: number): number =>
    ((Math.floor(cell / width) + (cell % width)) % players) + 1;
  return { width, cells: Array.from({ length: rows * width }, (_, cell) => stoneAt(cell)) };
}

function rulesFor(players: number): BuiltInRuleset<ClobberPosition> {
  const signs = playerSigns(checkPlayers('clobber', players), 'xo');
  const aliases = twoPlayerAliases(signs, STONES);
  const exchanges = exchangesOf(players);
  const makeView = (budget: Budget): ClobberView => new ClobberView(players, exchanges, budget);
  return builtIn({
    name: 'clobber',
    players,
    check(board) {
      checkStones('clobber', board, players);
    },
    work: ({ cells }) => 96 + 32 * cells.length,
    bytes: ({ cells }) => 96 + 8 * cells.length,
    parse(text) {
      const size = readSize(text);
      if (size) return checkered(...size, players);
      const { lengths, cells } = readGrid(text, `${signs}.#`, 2, aliases);
      return { width: lengths[0]!, cells: Array.from(cells, (sign) => signs.indexOf(sign) + 1) };
    },
    format(board) {
      const cells = board.cells.map((stone) => signs[stone - 1] ?? '.');
      return writeGrid({ lengths: [board.width], cells: cells.join('') });
    },
    key: (board) => keyOf(board, players),
    forEachMove,
    viewMaker: () => makeView,
    split: groups,
    normalize: leastImage,
    relabelings: (board) => exchanges.map((permutation) => recoloured(board, permutation)),
  });
}

/**
 * Clobber: the mover puts one of their stones on a neighbouring stone of any other player, which is
 * removed. In text, `x` is Left and `o` is Right; with more players, stones are their numbers.
 * A size such as `2x3` is a full board, on which the stones go through the players in turn.
 *
 * @example
 * ```ts
 * evaluate(clobber, clobber.parse('xxo')); // => ^
 * clobber(3).format(clobber(3).parse('2x3')); // => '123|231'
 * gameOf(clobber(3), clobber(3).parse('13')); // => {0||0}
 * ```
 */
export const clobber: BuiltInGame<BuiltInRuleset<ClobberPosition>> = listed(rulesFor, {
  title: 'Clobber',
  wayOf: (player, players) => `has the stones ${playerSigns(players, 'xo').charAt(player - 1)}`,
  example: 'xxo\noxo',
  exampleFor: (players) => `${playerSigns(players, 'xo')}\n${playerSigns(players, 'xo').slice(1)}1`,
  grid: (players) => ({ signs: `.${playerSigns(players, 'xo')}`, axes: 2 }),
});
