import { BUILDING, type Operation, operation } from './engine/operation.js';
import { forms, type Game, games, nodesOf } from './game.js';

/** Definition 2: one player's options of x + y, given the way to add smaller games. */
export function sumOptions(
  x: number,
  y: number,
  player: number,
  add: (x: number, y: number) => number,
): number[] {
  const { data, start } = forms;
  const [ours, theirs] = [start[x]! + player, start[y]! + player];
  const options: number[] = [];
  for (let k = data[ours]!; k < data[ours + 1]!; k++) options.push(add(data[k]!, y));
  for (let k = data[theirs]!; k < data[theirs + 1]!; k++) options.push(add(x, data[k]!));
  return options;
}

/** Uses that sums commute and that zero is neutral, before it asks the operation. */
export function addBy(adding: Operation, x: number, y: number): number {
  if (forms.height[x] === 0) return y;
  if (forms.height[y] === 0) return x;
  return x < y ? adding.apply(x, y) : adding.apply(y, x);
}

const summing = operation('sum', BUILDING, (x, y) => {
  const slots: number[][] = [];
  for (let p = 1; p <= forms.slotCount(x); p++) slots.push(sumOptions(x, y, p, sumNodes));
  return forms.intern(slots);
});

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
