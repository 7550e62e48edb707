import { keepMaximal, operation, sortUnique } from '@coalition-games/core/internal';
import { type Atom, atom, atomWithOptions } from './atom.js';
import { type Bound, simplestBetween } from './dyadic.js';
import { leastOf, nimbersBeaten } from './nimber-profile.js';
import { beats, geq, leq, leqOnce, trimComparisons } from './order.js';
import { bestStop } from './stops.js';
import { isAtom, LARGE_NIMBER, LEFT, numberNode, numberOf, RIGHT, store } from './store.js';

/** An end of an interval as one integer: 0 for none, else from its node and whether it is included. */
function encodeBound(options: readonly number[], side: number, stop: number): number {
  if (stop < 0) return 0;
  return 2 * stop + (options.some((option) => beats(side, option, stop)) ? 2 : 3);
}

function decodeBound(code: number): Bound | undefined {
  return code === 0 ? undefined : { at: numberOf((code >> 1) - 1), included: code % 2 === 1 };
}

const choosingSimplest = operation('value', 1, (low, high) =>
  numberNode(simplestBetween(decodeBound(low), decodeBound(high))),
);

/** The simplicity theorem: the simplest number that fits between the options, or -1. */
function numberBetween(left: readonly number[], right: readonly number[]): number {
  if (store.bestStop(left, LEFT) > store.bestStop(right, RIGHT)) return -1;
  const lowStop = bestStop(left, LEFT);
  const highStop = bestStop(right, RIGHT);
  if (lowStop >= 0 && highStop >= 0 && !leq(lowStop, highStop)) return -1;
  const low = encodeBound(left, LEFT, lowStop);
  const high = encodeBound(right, RIGHT, highStop);
  if (lowStop >= 0 && lowStop === highStop) return (low & high & 1) === 1 ? lowStop : -1;
  return choosingSimplest.apply(low, high);
}

function undominated(options: number[], side: number): number[] {
  sortUnique(options);
  return options.length < 2 ? options : keepMaximal(options, side === LEFT ? leq : geq);
}

/** The opponent's reply through which an option of the draft reverses, or -1. */
function reversingReply(draft: number, option: number, side: number): number {
  if (store.kinds[option] === LARGE_NIMBER) {
    const { number, nimber } = store.atomOf(option);
    const least = leastOf(nimbersBeaten(draft, numberNode(number), side)) ?? nimber;
    return least < nimber ? store.atomNode(atom(number, 0n, least)) : -1;
  }
  const at = store.recordOf(option) + 3 - side;
  const { data } = store.nodes;
  for (let k = data[at]!; k < data[at + 1]!; k++) {
    if (side === LEFT ? leqOnce(data[k]!, draft) : leqOnce(draft, data[k]!)) return data[k]!;
  }
  return -1;
}

/** Bypassing keeps the value, so all replies can be compared with the one draft. */
function bypassReversible(draft: number, options: number[], side: number): number[] {
  let seen: Set<number> | undefined;
  const kept: number[] = [];
  for (const option of options) {
    const reply = reversingReply(draft, option, side);
    if (reply < 0) {
      kept.push(option);
      continue;
    }
    seen ??= new Set(options);
    for (const next of store.options(reply, side)) {
      if (!seen.has(next)) options.push(next);
      seen.add(next);
    }
  }
  return seen ? undominated(kept, side) : kept;
}

function canonicalNode(left: number[], right: number[]): number {
  if (left.every(isAtom) && right.every(isAtom)) {
    const atoms = (options: number[]): Atom[] => options.map((node) => store.atomOf(node));
    const named = atomWithOptions(atoms(left), atoms(right));
    if (named) return store.atomNode(named);
  }
  return store.explicit(left, right);
}

/** The value with these options, which are values. The lists are used up. */
export function simplify(left: number[], right: number[]): number {
  trimComparisons();
  undominated(left, LEFT);
  undominated(right, RIGHT);
  const number = numberBetween(left, right);
  if (number >= 0) return number;
  const draft = store.explicit(left, right);
  if (store.links[draft] === 0) {
    const result = canonicalNode(
      bypassReversible(draft, left, LEFT),
      bypassReversible(draft, right, RIGHT),
    );
    store.links[draft] = result + 1;
  }
  return store.links[draft]! - 1;
}
