// The cells of a board in any dimension, and the ways to turn it. A point is a column, a row, a layer and so on.
import type { Patterns } from './syntax.js';

export type Point = readonly number[];
/** A rotation or a reflection, as the matrix that takes a step to its image. */
export type Turn = readonly Point[];

export const turned = (turn: Turn, point: Point): number[] =>
  turn.map((row) => row.reduce((sum, entry, k) => sum + entry * point[k]!, 0));

function matrix(axes: number, image: (point: number[]) => Point): Turn {
  const range = [...Array(axes).keys()];
  const columns = range.map((k) => image(range.map((axis) => Number(axis === k))));
  return range.map((row) => columns.map((column) => column[row]! | 0));
}

/** The identity comes first. */
function groupOf(axes: number, generators: readonly ((point: number[]) => Point)[]): Turn[] {
  const identity = matrix(axes, (point) => point);
  const group = new Map([[String(identity), identity]]);
  for (const turn of group.values())
    for (const generator of generators) {
      const next = matrix(axes, (point) => generator(turned(turn, point)));
      group.set(String(next), next);
    }
  return [...group.values()];
}

const flip = (axis: number) => (point: number[]) => point.with(axis, -point[axis]!);
const exchange = (axis: number) => (point: number[]) =>
  point.with(axis, point[axis + 1]!).with(axis + 1, point[axis]!);
const hexMirror = ([x, y, ...rest]: number[]): Point => [-x! - y!, y!, ...rest];

const hexRotation = ([x, y, ...rest]: number[]): Point => [-y!, x! + y!, ...rest];

const ofBoxes: Turn[][] = [];

/** All the ways to exchange and to flip the axes. */
export function turnsOfBoxes(axes: number): Turn[] {
  return (ofBoxes[axes] ??= groupOf(axes, [flip(0), ...[...Array(axes - 1).keys()].map(exchange)]));
}

/** The turns that a word in front of a move stands for. */
export function turnsFor(
  images: string | undefined,
  board: Patterns['board'],
  axes: number,
): Turn[] {
  if (images !== 'turned')
    return groupOf(axes, images ? [board === 'hex' ? hexMirror : flip(0)] : []);
  if (board !== 'hex') return turnsOfBoxes(axes);
  return groupOf(axes, [hexMirror, hexRotation, ...[...Array(axes).keys()].slice(2).map(flip)]);
}

/** Cells are numbered in reading order. The first `wrapped` axes join their two ends. */
export class Geometry {
  readonly size: number;
  readonly strides: number[] = [];
  /** For each axis, the coordinate of each cell. */
  readonly coordinates: Int32Array[];

  constructor(
    readonly lengths: readonly number[],
    readonly wrapped: number,
  ) {
    this.size = lengths.reduce((size, length) => (this.strides.push(size), size * length), 1);
    this.coordinates = lengths.map((length, axis) =>
      new Int32Array(this.size).map((_, cell) => Math.floor(cell / this.strides[axis]!) % length),
    );
  }

  /** The cell a step away, or -1 outside the board. */
  next(cell: number, step: Point): number {
    let next = 0;
    for (let axis = 0; axis < step.length; axis++) {
      const length = this.lengths[axis]!;
      let at = this.coordinates[axis]![cell]! + step[axis]!;
      if (axis < this.wrapped) at = ((at % length) + length) % length;
      if (at < 0 || at >= length) return -1;
      next += at * this.strides[axis]!;
    }
    return next;
  }

  /** Whether a turn of boxes takes the axes that wrap to such axes. */
  keepsSeams(turn: Turn): boolean {
    return turn.every((row, axis) => row.findIndex(Boolean) < this.wrapped === axis < this.wrapped);
  }

  /** The board that such a turn makes of this one, and where each cell goes. */
  imageBy(turn: Turn): { readonly lengths: number[]; readonly map: Int32Array } {
    const signed = turned(turn, this.lengths);
    const map = new Int32Array(this.size);
    signed.reduce((stride, length, axis) => {
      const along = this.coordinates[turn[axis]!.findIndex(Boolean)]!;
      along.forEach((at, cell) => (map[cell]! += stride * (length < 0 ? -length - 1 - at : at)));
      return stride * Math.abs(length);
    }, 1);
    return { lengths: signed.map(Math.abs), map };
  }
}
