import { GameError } from '@coalition-games/core';
import { describe } from '@coalition-games/core/internal/support';
import { checkResultOfMoves, unfinishedMove } from '../shared/slips.js';

/**
 * A step on a grid: so many rows down, and so many columns to the right.
 *
 * @example
 * ```ts
 * const up: Step = [-1, 0];
 * ORTHOGONAL.some((step) => String(step) === String(up)); // => true
 * ```
 */
export type Step = readonly [down: number, across: number];

/**
 * The four steps to a neighbour in the same row or column.
 *
 * @example
 * ```ts
 * ORTHOGONAL.length; // => 4
 * ```
 */
export const ORTHOGONAL: readonly Step[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/**
 * The four steps to a neighbour across a corner.
 *
 * @example
 * ```ts
 * [...ORTHOGONAL, ...DIAGONAL].length; // => 8
 * ```
 */
export const DIAGONAL: readonly Step[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/**
 * What the rules of a {@link gridGame} see. A cell is a number that means nothing beyond this board.
 * All that lies outside reads as a wall, `#`.
 *
 * @example
 * ```ts
 * const fill = (board: GridBoard, cell: number) => board.at(cell) === '.' && board.set(cell, '#').play();
 * evaluate(gridGame({ signs: '.', moves: fill }), { width: 1, cells: [1] }); // => *
 * ```
 */
export interface GridBoard {
  /** The cells that were no walls before this move, row after row. */
  readonly cells: readonly number[];
  /** The sign on a cell. */
  at(cell: number): string;
  /** The cell one step away. */
  next(cell: number, step: Step): number;
  /** Changes a cell, until `play` or `undo`. A wall stays a wall. */
  set(cell: number, sign: string): GridBoard;
  /** Offers the changes as one move, and takes them back. */
  play(): void;
  /** Takes the changes back. */
  undo(): void;
}

/** Where the cells that are no walls lie. A cell is its row, shifted, plus its column. */
export interface Frame {
  readonly rows: number;
  readonly columns: number;
  readonly shift: number;
  readonly cells: readonly number[];
}

export const shiftFor = (columns: number): number => 32 - Math.clz32(Math.max(columns, 1) - 1);

export const WALL = 0;
const OUTSIDE = -1;

/** A board that is changed in place. A cell's label is the place of its sign. */
export class MutableGrid implements GridBoard {
  frame: Frame = { rows: 0, columns: 0, shift: 0, cells: [] };
  cells = this.frame.cells;
  labels = new Uint8Array(64);
  /** For each change, the cell and its label before. */
  readonly changes: number[] = [];
  changed = 0;
  onPlay: () => void = () => undefined;
  private readonly signs: readonly string[];
  private readonly labelOf: Int16Array;
  private shift = 0;
  private columns = 0;
  private end = 0;

  constructor(
    private readonly name: string,
    signs: string,
  ) {
    // Signs that are made this way compare by identity.
    this.signs = Array.from(signs, (sign) => Object.keys({ [sign]: 0 })[0]!);
    this.labelOf = new Int16Array(
      1 + Math.max(...this.signs.map((sign) => sign.charCodeAt(0))),
    ).fill(-1);
    this.signs.forEach((sign, label) => (this.labelOf[sign.charCodeAt(0)] = label));
  }

  /** Takes a new frame, whose labels the caller then writes. */
  reset(frame: Frame): Uint8Array {
    this.changed = 0;
    if (frame === this.frame) return this.labels;
    for (const cell of this.cells) this.labels[cell] = WALL;
    this.frame = frame;
    ({ cells: this.cells, shift: this.shift, columns: this.columns } = frame);
    this.end = frame.rows << frame.shift;
    if (this.end > this.labels.length) this.labels = new Uint8Array(this.end);
    return this.labels;
  }

  at(cell: number, column?: unknown): string {
    const sign = cell < 0 ? '#' : this.signs[this.labels[cell]!];
    if (sign !== undefined && column === undefined) return sign;
    throw new GameError(
      `${this.name}: at takes one cell, as moves or next gives it, and no row and column; write board.at(board.next(cell, [0, 1]))`,
    );
  }

  next(cell: number, step: Step | undefined): number {
    const down = step?.[0] ?? NaN;
    const across = step?.[1] ?? NaN;
    if ((down | 0) !== down || (across | 0) !== across || (cell | 0) !== cell)
      throw new GameError(
        `${this.name}: next takes a cell and one step, a pair of whole numbers; write board.next(cell, [0, 1])`,
      );
    const column = (cell & ((1 << this.shift) - 1)) + across;
    const next = cell + (down << this.shift) + across;
    return (cell | column | next) >= 0 && column < this.columns && next < this.end ? next : OUTSIDE;
  }

  set(cell: number, sign: string): this {
    const label =
      typeof sign === 'string' && sign.length === 1 ? (this.labelOf[sign.charCodeAt(0)] ?? -1) : -1;
    const before = this.labels[cell] ?? WALL;
    if (label === before) return this;
    if (label < 0)
      throw new GameError(`${this.name}: ${describe(sign)} is not one of the game's signs`);
    if (before === WALL)
      throw new GameError(`${this.name}: a move puts "${sign}" on a wall, or outside the board`);
    this.changes[this.changed++] = cell;
    this.changes[this.changed++] = before;
    this.labels[cell] = label;
    return this;
  }

  play(): void {
    this.onPlay();
    this.undo();
  }

  undo(): void {
    const { changes, labels } = this;
    for (let k = this.changed - 2; k >= 0; k -= 2) labels[changes[k]!] = changes[k + 1]!;
    this.changed = 0;
  }

  /** Calls `onPlay` for each move of a player. */
  forEachMove(
    moves: (board: GridBoard, cell: number, player: number) => unknown,
    player: number,
    onPlay: () => void,
  ): void {
    this.onPlay = onPlay;
    this.undo();
    for (const cell of this.cells) {
      const result = moves(this, cell, player);
      if (this.changed > 0) throw unfinishedMove(this.name);
      if (typeof result === 'object')
        checkResultOfMoves(this.name, result, "board.set(cell, '#').play()");
    }
  }
}
