// How a game compares with all nimbers at once, so that a large nimber's options are never listed.
import { cache } from '@coalition-games/core/internal/kernel';
import { recurse, type Recursion } from '@coalition-games/core/internal/support';
import type { Atom } from './atom.js';
import { order } from '../numbers/dyadic.js';
import { isAtom, numberOf, opponentOf, SIDES, store, type ValueNode } from './store.js';

/** The naturals in `items`, or, when `cofinite`, all the others. */
export interface Naturals {
  readonly cofinite: boolean;
  readonly items: ReadonlySet<bigint>;
}

const NONE: Naturals = { cofinite: false, items: new Set() };
const ALL: Naturals = { cofinite: true, items: new Set() };

export function includes(set: Naturals, n: bigint): boolean {
  return set.items.has(n) !== set.cofinite;
}

export function leastOf({ cofinite, items }: Naturals): bigint | undefined {
  if (!cofinite) return items.size === 0 ? undefined : [...items].reduce((a, b) => (a < b ? a : b));
  let n = 0n;
  while (items.has(n)) n++;
  return n;
}

function outsideAll(sets: readonly Naturals[]): Naturals {
  const narrow = sets.find((set) => set.cofinite);
  if (!narrow) return { cofinite: true, items: new Set(sets.flatMap((set) => [...set.items])) };
  const items = [...narrow.items].filter((n) => !sets.some((set) => includes(set, n)));
  return { cofinite: false, items: new Set(items) };
}

/** For Left and for Right, the n for which a game is at least as good as x + ∗n. */
type Profile = readonly [Naturals, Naturals];

function atomProfile({ number, ups, nimber }: Atom, base: ValueNode): Profile {
  const byNumber = order(number, numberOf(base));
  if (byNumber === 0 && ups === 0n) {
    const only = { cofinite: false, items: new Set([nimber]) };
    return [only, only];
  }
  const barely = byNumber === 0 && (ups === 1n || ups === -1n);
  const most = barely ? { cofinite: true, items: new Set([nimber ^ 1n]) } : ALL;
  return (byNumber || ups) > 0 ? [most, NONE] : [NONE, most];
}

const profiles = cache(() => new Map<string, Profile>());

/**
 * G ≥ x + ∗n needs that no G^R ≤ x + ∗n, and that no smaller m has G ≤ x + ∗m; and dually. So the
 * side whose least candidate is smaller gets all its candidates, and the other side none.
 */
function* profileOf(node: ValueNode, base: ValueNode): Recursion<Profile> {
  if (isAtom(node)) return atomProfile(store.atomOf(node), base);
  const key = `${node} ${base}`;
  const known = profiles().get(key);
  if (known) return known;
  const candidates: Naturals[] = [];
  for (const side of SIDES) {
    const refuted: Naturals[] = [];
    for (const reply of store.options(node, opponentOf(side)))
      refuted.push((yield profileOf(reply, base))[opponentOf(side) - 1]!);
    candidates.push(outsideAll(refuted));
  }
  const [left, right] = candidates.map((set) => leastOf(set) ?? Infinity) as [bigint, bigint];
  let profile: Profile = left < right ? [candidates[0]!, NONE] : [NONE, candidates[1]!];
  if (left === right && typeof left === 'bigint') {
    const only = { cofinite: false, items: new Set([left]) };
    profile = [only, only];
  }
  profiles().set(key, profile);
  return profile;
}

/** The n for which a game is at least as good for `side` as the number node `base` plus ∗n. */
export function nimbersBeaten(node: ValueNode, base: ValueNode, side: number): Naturals {
  return recurse(profileOf(node, base))[side - 1]!;
}
