import { GameError } from '@coalition-games/core';
import {
  checkPlayers,
  checkText,
  checkWhole,
  parseErrorAt,
  toArray,
  withLister,
} from '@coalition-games/core/internal';
import { type BuiltInRuleset, notAPosition } from './built-in.js';
import { Board, type Box, boxOf } from './domineering/box.js';
import { BitboardLister } from './domineering/lister.js';
import { isNarrow, NarrowBoard, narrowBoard } from './domineering/narrow-board.js';
import { WideBoard } from './domineering/wide-board.js';
import { checkCells, readGrid, readLengths, writeGrid } from './grid-text.js';

/**
 * The free cells of a Domineering board. Make one with the ruleset's `parse` or `box`.
 *
 * @example
 * ```ts
 * const board: DomineeringPosition = domineering(2).parse('...|.#.');
 * board.shape; // => [ 2, 3 ]
 * ```
 */
export interface DomineeringPosition {
  /** The length along each player's axis. */
  readonly shape: readonly number[];
}

/**
 * The rules of Domineering.
 *
 * @example
 * ```ts
 * const rules: Domineering = domineering(3);
 * rules.format(rules.box([2, 3, 2])); // => '...|...||...|...'
 * ```
 */
export interface Domineering extends BuiltInRuleset<DomineeringPosition> {
  /** A board without blocked cells, given its length along each player's axis. */
  box(shape: Iterable<number>): DomineeringPosition;
}

function asBoard(position: DomineeringPosition): Board {
  if (position instanceof Board) return position;
  throw notAPosition('domineering', position);
}

function boardOf(box: Box, cells: bigint): Board {
  return isNarrow(box) ? narrowBoard(box, cells) : new WideBoard(box, cells);
}

/** Text runs along axis 2 first, then 1, then 3, 4, …, so that player 1 plays vertically. */
function inReadingOrder<T>([first, second, ...rest]: readonly T[]): T[] {
  return [second!, first!, ...rest];
}

function placeInText(box: Box, cell: number): number {
  const axes = inReadingOrder([...box.shape.keys()]);
  return axes.reduceRight(
    (place, axis) => place * box.shape[axis]! + box.coordinate(cell, axis),
    0,
  );
}

function fullBox(players: number, shape: readonly number[]): Board {
  if (shape.length !== players) {
    throw new GameError(`box: ${players} players need ${players} lengths; got ${shape.length}`);
  }
  checkCells(
    'box',
    shape.reduce((cells, length) => cells * checkWhole('box', 'each length', length, 1), 1),
  );
  const box = boxOf(shape);
  return boardOf(
    box,
    box.mask(() => true),
  );
}

function readBoard(players: number, text: string): Board {
  checkText(text);
  const shape = readLengths(text);
  if (shape) {
    if (shape.length === players && !shape.includes(0)) return fullBox(players, shape);
    throw parseErrorAt(text, text.search(/\d/), `${players} lengths of at least 1`, text.trim());
  }
  const { lengths, cells } = readGrid(text, '.#', players);
  const box = boxOf(inReadingOrder(lengths));
  return boardOf(
    box,
    box.mask((cell) => cells[placeInText(box, cell)] === '.'),
  );
}

function writeBoard(board: Board): string {
  const { box } = board;
  const bits = board.bits();
  const cells: string[] = [];
  for (let cell = 0; cell < box.size; cell++)
    cells[placeInText(box, cell)] = (bits >> BigInt(cell)) & 1n ? '.' : '#';
  return writeGrid({ lengths: inReadingOrder(box.shape), cells: cells.join('') });
}

/**
 * Domineering in as many dimensions as there are players: player i places a domino along axis i.
 *
 * In text, `.` is free and `#` is blocked. Rows are joined by `|` and layers by `||`. Player 1 plays
 * down the columns, and player 2 along the rows. `2x3x3` is a full box.
 *
 * @example
 * ```ts
 * const rules = domineering(3);
 * gameOf(rules, rules.parse('..||.#')); // => {|0|0}
 * ```
 */
export function domineering(players: number): Domineering {
  checkPlayers('domineering', players);
  const checked = (position: DomineeringPosition): Board => {
    const board = asBoard(position);
    if (board.shape.length === players) return board;
    throw notAPosition('domineering', position);
  };
  const rules: Domineering = {
    players,
    box: (shape) => fullBox(players, toArray('box', 'the shape', shape)),
    parse: (text) => readBoard(players, text),
    format: (position) => writeBoard(checked(position)),
    key: (position) => checked(position).key(),
    moves: (position, player) => checked(position).moves(player - 1),
    split: (position) => asBoard(position).regions(),
    normalize: (position) => asBoard(position).normalized(),
    relabelings: (position) => asBoard(position).relabelings(),
  };
  return withLister<DomineeringPosition, Domineering>(rules, (start, parts, renamer) =>
    start instanceof NarrowBoard ? new BitboardLister(start.boards, parts, renamer) : undefined,
  );
}
