// Clobber's positions as plain arrays.
import type { Relabeling } from '@coalition-games/core';
import { ORTHOGONAL, type Step } from '../grid/board.js';
import type { Stones } from '../shared/stones.js';

/** The next cell in a direction, or -1. */
export function neighbour({ width, cells }: Stones, cell: number, step: Step): number {
  const column = (cell % width) + step[1];
  const next = cell + step[0] * width + step[1];
  return column >= 0 && column < width && next >= 0 && next < cells.length ? next : -1;
}

function cropped({ width, cells }: Stones, group: readonly number[]): Stones {
  let [first, last, left, right] = [cells.length, 0, width, 0];
  for (const cell of group) {
    first = Math.min(first, cell);
    last = Math.max(last, cell);
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
  }
  const [top, across] = [Math.floor(first / width), right - left + 1];
  const kept = new Array<number>(across * (Math.floor(last / width) - top + 1)).fill(0);
  for (const cell of group)
    kept[(Math.floor(cell / width) - top) * across + (cell % width) - left] = cells[cell]!;
  return { width: across, cells: kept };
}

/** The connected groups of cells that pass a test, each on a board of its own. */
export function groupsOf(board: Stones, isAlive: (group: readonly number[]) => boolean): Stones[] {
  const unvisited = board.cells.slice();
  const found: Stones[] = [];
  unvisited.forEach((stone, start) => {
    if (stone === 0) return;
    const group = [start];
    unvisited[start] = 0;
    for (const cell of group) {
      for (const step of ORTHOGONAL) {
        const next = neighbour(board, cell, step);
        if (next < 0 || unvisited[next] === 0) continue;
        unvisited[next] = 0;
        group.push(next);
      }
    }
    if (isAlive(group)) found.push(cropped(board, group));
  });
  return found;
}

/** The least of the eight images, among those that are at least as wide as high. */
export function leastImage(board: Stones): Stones {
  const { width, cells } = board;
  const height = cells.length / width;
  const length = Math.max(width, height);
  const least: number[] = [];
  for (let image = width >= height ? 0 : 4; image < (width > height ? 4 : 8); image++) {
    const across = image & 1 ? -1 : 1;
    const down = image & 2 ? -width : width;
    const corner = (image & 1 ? width - 1 : 0) + (image & 2 ? cells.length - width : 0);
    const [along, between] = image & 4 ? [down, across] : [across, down];
    // An image is written over the least so far from where it first differs, if it is less there.
    let isLess = least.length === 0;
    rows: for (let k = 0, row = corner; k < cells.length; row += between) {
      for (let at = row, end = k + length; k < end; k++, at += along) {
        const stone = cells[at]!;
        if (!isLess && stone > least[k]!) break rows;
        isLess ||= stone < least[k]!;
        least[k] = stone;
      }
    }
  }
  return { width: length, cells: least };
}

/** Numbers that are no player's stay as they are. */
export function recoloured(
  { width, cells }: Stones,
  permutation: readonly number[],
): Relabeling<Stones> {
  return {
    position: {
      width,
      cells: cells.map((stone) => (stone === 0 ? 0 : (permutation[stone - 1] ?? stone))),
    },
    permutation,
  };
}
