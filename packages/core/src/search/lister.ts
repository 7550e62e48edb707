import { checkPermutation } from '../ranges.js';
import { PART, type PartStack, SAME_MOVE } from './part-stack.js';
import { highWord, isWhole, type Key, PositionTable, UNSEEN } from './position-table.js';
import type { Rules, Ruleset } from './ruleset.js';

/** Turns the result for an image of a position into the result for the position. */
export type Renaming = (node: number) => number;

/** The way back from an image with this permutation, unless results do not survive it. */
export type Renamer = (permutation: readonly number[]) => Renaming | undefined;

/** How a search reads the rules. It knows a position by where it stands on the stack of parts. */
export interface Lister<P> {
  positionAt(at: number): P;
  /** Pushes the parts of a position, as one move. */
  list(position: P, mover: number): void;
  /** Pushes all moves, by player. */
  listMoves(at: number): void;
  /** Pushes one part for each usable image, and gives their renamings. */
  listImages(at: number): readonly Renaming[];
}

/** It may decline a start, and is then passed over. */
type ListerMaker<P> = (start: P, parts: PartStack, renamer: Renamer) => Lister<P> | undefined;

const makers = new WeakMap<object, unknown>();

/**
 * Gives a ruleset a lister of its own, which can do without an object for each position. A copy
 * of the ruleset does not inherit it, since the copy's rules may differ.
 */
export function withLister<P, R extends Ruleset<P>>(
  ruleset: R & Ruleset<P>,
  make: ListerMaker<P>,
): R {
  makers.set(ruleset, make);
  return Object.freeze(ruleset);
}

export function listerFor<P>(
  rules: Rules<P>,
  start: P,
  parts: PartStack,
  renamer: Renamer,
): Lister<P> {
  const make = makers.get(rules.ruleset) as ListerMaker<P> | undefined;
  return make?.(start, parts, renamer) ?? new PlainLister(rules, parts, renamer);
}

/** The high word of a numbered key. No integer key has it. */
const NUMBERED = 2 ** 29;

/** Serves any ruleset, through its public members. */
class PlainLister<P> implements Lister<P> {
  /** One for each part on the stack. */
  private readonly positions: P[] = [];
  /** Keys that are not integers get numbers. */
  private readonly numbers: PositionTable;
  private numbered = 0;
  private readonly renamings = new Map<string, Renaming | undefined>();

  constructor(
    private readonly rules: Rules<P>,
    private readonly parts: PartStack,
    private readonly renamer: Renamer,
  ) {
    this.numbers = new PositionTable(rules.caller);
  }

  positionAt(at: number): P {
    return this.positions[at / PART]!;
  }

  list(position: P, mover: number): void {
    const { rules, parts } = this;
    let next = mover;
    for (const part of rules.split(position)) {
      const normal = rules.normalize(part);
      this.push(normal, rules.key(normal), next);
      next = SAME_MOVE;
    }
    if (next === SAME_MOVE) return;
    this.positions[parts.end / PART] = position;
    parts.pushNothing(mover);
  }

  listMoves(at: number): void {
    const { rules } = this;
    const position = this.positionAt(at);
    for (let p = 1; p <= rules.players; p++) {
      for (const move of rules.moves(position, p)) this.list(move, p);
    }
  }

  listImages(at: number): Renaming[] {
    const { rules } = this;
    const usable: Renaming[] = [];
    for (const { position, permutation } of rules.relabelings(this.positionAt(at))) {
      const renaming = this.renamingOf(permutation);
      if (!renaming) continue;
      const image = rules.normalize(position);
      const key = rules.key(image);
      // An image that no search has met must not use up room for keys.
      if (!isWhole(key) && this.numbers.get(key) === UNSEEN) continue;
      this.push(image, key, SAME_MOVE);
      usable.push(renaming);
    }
    return usable;
  }

  private renamingOf(permutation: readonly number[]): Renaming | undefined {
    const name = String(permutation);
    if (!this.renamings.has(name)) {
      checkPermutation(this.rules.caller, permutation, this.rules.players);
      this.renamings.set(name, this.renamer(permutation));
    }
    return this.renamings.get(name);
  }

  private push(position: P, key: Key, mover: number): void {
    const { parts, numbers } = this;
    this.positions[parts.end / PART] = position;
    if (isWhole(key)) {
      parts.push(key | 0, highWord(key), mover);
      return;
    }
    let number = numbers.get(key);
    if (number === UNSEEN) numbers.set(key, (number = this.numbered++));
    parts.push(number, NUMBERED, mover);
  }
}
