import { operation } from '@coalition-games/core/internal';
import { beats } from './order.js';
import { isAtom, isNumberNode, LEFT, numberNode, numberOf, RIGHT, store } from './store.js';

const stopping = operation('leftStop', 1, (node, side) =>
  isAtom(node) ? numberNode(numberOf(node)) : bestStop(store.options(node, side), side),
);

/** The exact stop when `side` starts, as a number node. */
export function stopOf(node: number, side: number): number {
  return isNumberNode(node) ? node : stopping.apply(node, side);
}

/** The best stop that `side` reaches by one of these options, or -1 without any. */
export function bestStop(options: readonly number[], side: number): number {
  let best = -1;
  for (const option of options) {
    const stop = stopOf(option, 3 - side);
    if (best < 0 || !beats(side, best, stop)) best = stop;
  }
  return best;
}

/** Whether a game is infinitely close to a number. */
export function isNumberish(node: number): boolean {
  return stopOf(node, LEFT) === stopOf(node, RIGHT);
}
