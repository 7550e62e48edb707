import {
  addBy,
  BUILDING,
  forms,
  Operation,
  registerCache,
  scratch,
  sumOptions,
} from '@coalition-games/core/internal';
import { type Coalition, fullMask, isMember, maskOf } from './coalition.js';
import { Comparator } from './comparing/comparator.js';

/**
 * The order of a coalition and of its complement, on nodes. One is the reverse of the other and
 * their canonical forms agree, so they share all caches. The methods speak for the side `mask`.
 */
export class OrderEngine {
  private readonly comparator: Comparator;
  private readonly simplifying: Operation;
  private readonly adding: Operation;
  private readonly joining: Operation;
  private readonly meeting: Operation;

  constructor(
    readonly players: number,
    readonly mask: number,
  ) {
    this.comparator = new Comparator(players, mask);
    this.simplifying = new Operation('canonical', 1, (x) =>
      this.build(scratch.tupleOf(forms.mapSlots(x, (options) => options.map(this.canonical)))),
    );
    this.adding = new Operation('canonicalSum', BUILDING, (x, y) => {
      const sum = this.build(sumOptions(x, y, this.add));
      this.comparator.noteSum(sum, x, y);
      return sum;
    });
    this.joining = new Operation('join', BUILDING, (x, y) => this.combine(x, y, true));
    this.meeting = new Operation('meet', BUILDING, (x, y) => this.combine(x, y, false));
  }

  readonly leq = (x: number, y: number): boolean => this.comparator.leq(x, y);

  readonly geq = (x: number, y: number): boolean => this.comparator.leq(y, x);

  readonly canonical = (x: number): number => this.simplifying.apply(x, 0);

  /** The canonical sum of two canonical games. Sums respect the order, so it reduces as it goes. */
  readonly add = (x: number, y: number): number => addBy(this.adding, x, y);

  /** The join (upward) or meet of two canonical games. */
  bound(x: number, y: number, upward: boolean): number {
    if (this.leq(x, y)) return upward ? y : x;
    if (this.leq(y, x)) return upward ? x : y;
    const operation = upward ? this.joining : this.meeting;
    return x < y ? operation.apply(x, y) : operation.apply(y, x);
  }

  /** Theorem 6, for any options, in a tuple on the scratch stack. Of equal ones the first stays. */
  removeDominated(tuple: number): number {
    for (let p = 1; p <= this.players; p++) {
      scratch.keepMaximal(tuple, p, isMember(this.mask, p) ? this.leq : this.geq);
    }
    return forms.internTuple(tuple);
  }

  /** The same, but faster, for options that are all canonical. */
  readonly build = (tuple: number): number => {
    for (let p = 1; p <= this.players; p++) this.comparator.keepBest(tuple, p);
    return forms.internTuple(tuple);
  };

  /**
   * Definition 6 without a lattice to list: the intersection of the up-sets of two sets of options
   * is the up-set of their pairwise joins, and dually.
   */
  private combine(x: number, y: number, upward: boolean): number {
    const slots = forms.mapSlots(x, (ours, p) => {
      const theirs = forms.options(y, p);
      if (isMember(this.mask, p) === upward) return ours.concat(theirs);
      return ours.flatMap((a) => theirs.map((b) => this.bound(a, b, upward)));
    });
    return this.build(scratch.tupleOf(slots));
  }
}

/** Sweeping all coalitions of many players must not keep the caches of each. */
const ENGINES_KEPT = 16;
const engines = new Map<number, OrderEngine>();
registerCache(() => {
  engines.clear();
});

/** The engine that serves a coalition, and whether it speaks for the complement. */
export interface Side {
  readonly engine: OrderEngine;
  readonly reversed: boolean;
}

/** Good only until the next collection, so fetch it after a user's iterables have been read. */
export function sideOf(caller: string, C: Coalition): Side {
  const members = maskOf(caller, C);
  const { players } = C;
  const reversed = !isMember(members, 1);
  const mask = reversed ? members ^ fullMask(players) : members;
  const key = (1 << players) | mask;
  let engine = engines.get(key);
  if (!engine) {
    if (engines.size >= ENGINES_KEPT) engines.delete(engines.keys().next().value!);
    engines.set(key, (engine = new OrderEngine(players, mask)));
  }
  return { engine, reversed };
}
