import { operation } from '@coalition-games/core/internal';
import { atomLeq } from './atom.js';
import { includes, nimbersBeaten } from './nimber-profile.js';
import { EXPLICIT, LARGE_NIMBER, LEFT, NUMBER, numberNode, RIGHT, store } from './store.js';

function beatsLargeNimber(node: number, large: number, side: number): boolean {
  const { number, nimber } = store.atomOf(large);
  return includes(nimbersBeaten(node, numberNode(number), side), nimber);
}

/** Whether `side` has an option of x that is at least as good for it as y. */
function hasOptionBeating(x: number, side: number, y: number): boolean {
  // Number avoidance: against a game that is no number, moves in a number never matter.
  if (store.kinds[x] === NUMBER) return false;
  const at = store.recordOf(x) + side;
  const { data } = store.nodes;
  for (let k = data[at]!; k < data[at + 1]!; k++) {
    if (side === LEFT ? leq(y, data[k]!) : leq(data[k]!, y)) return true;
  }
  return false;
}

const comparing = operation('leq', 1, (x, y) => {
  if (store.kinds[x] === LARGE_NIMBER) return beatsLargeNimber(y, x, LEFT) ? 1 : 0;
  if (store.kinds[y] === LARGE_NIMBER) return beatsLargeNimber(x, y, RIGHT) ? 1 : 0;
  return hasOptionBeating(x, LEFT, y) || hasOptionBeating(y, RIGHT, x) ? 0 : 1;
});

/** Conway's order. Stops are monotone, and settle most cases at once. */
export function leq(x: number, y: number): boolean {
  if (x === y) return true;
  const { stops, kinds } = store;
  const leftStop = stops[2 * x]!;
  const rightStop = stops[2 * y + 1]!;
  if (leftStop > stops[2 * y]! || stops[2 * x + 1]! > rightStop) return false;
  if (leftStop < rightStop) return true;
  if (kinds[x] !== EXPLICIT && kinds[y] !== EXPLICIT)
    return atomLeq(store.atomOf(x), store.atomOf(y));
  return comparing.apply(x, y) === 1;
}

export function geq(x: number, y: number): boolean {
  return leq(y, x);
}

/** Whether x is at least as good as y for `side`. */
export function beats(side: number, x: number, y: number): boolean {
  return side === LEFT ? leq(y, x) : leq(x, y);
}
