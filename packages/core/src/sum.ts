import { BUILDING, type Operation, operation } from './engine/operation.js';
import { scratch } from './engine/scratch.js';
import { forms, type Game, games, nodesOf } from './game.js';

/** Definition 2: the options of x + y, as a tuple on the scratch stack. `add` makes the smaller sums. */
export function sumOptions(x: number, y: number, add: (x: number, y: number) => number): number {
  const { data, start } = forms;
  const ours = start[x]!;
  const theirs = start[y]!;
  const tuple = scratch.open(data[ours]!);
  for (let p = 1; p <= data[ours]!; p++) {
    const first = scratch.top;
    for (let k = data[ours + p]!; k < data[ours + p + 1]!; k++) scratch.push(add(data[k]!, y));
    for (let k = data[theirs + p]!; k < data[theirs + p + 1]!; k++) scratch.push(add(x, data[k]!));
    scratch.fill(tuple, p, first);
  }
  return tuple;
}

/** Zero adds nothing, and sums commute. */
export function addBy(adding: Operation, x: number, y: number): number {
  if (forms.height[x] === 0) return y;
  if (forms.height[y] === 0) return x;
  return x < y ? adding.apply(x, y) : adding.apply(y, x);
}

const summing = operation('sum', BUILDING, (x, y) => forms.internTuple(sumOptions(x, y, sumNodes)));

export function sumNodes(x: number, y: number): number {
  return addBy(summing, x, y);
}

/**
 * The disjunctive sum of one or more forms (Cincotti, Definition 2): a player moves in any one of
 * them. Nothing is simplified; for large sums use `canonicalSum`.
 *
 * @example
 * ```ts
 * sum(parse('{0||}'), parse('{|0|}')); // => {{|0|}|{0||}|}
 * ```
 */
export function sum(...summands: Game[]): Game {
  return games.wrap(nodesOf('sum', summands).reduce((x, y) => sumNodes(x, y)));
}
