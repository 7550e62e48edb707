import { PairTable } from '../engine/pair-table.js';
import { scratch } from '../engine/scratch.js';
import { inverse } from '../relabel.js';
import { type Lister, listerFor, type Renamer } from './lister.js';
import { MOVER, PART, PartStack, SAME_MOVE } from './part-stack.js';
import { OPEN } from './position-table.js';
import type { Rules } from './ruleset.js';

/** A result that follows from the result for one other position. */
export interface Detour<P> {
  readonly via: P;
  readonly finish: (node: number) => number;
}

/** What positions are turned into: forms, canonical forms or values, as nodes. */
export interface Reduction<P> {
  readonly zero: number;
  /** Takes over a tuple on the scratch stack. */
  readonly build: (tuple: number) => number;
  readonly add: (x: number, y: number) => number;
  /** Renames the players in results, unless this reduction is not kept by the permutation. */
  readonly relabeling: Renamer;
  /** Knowledge of one ruleset that holds for this reduction only. */
  readonly shortcut?: ((position: P) => number | Detour<P> | undefined) | undefined;
}

/** A position whose options are being worked out. */
interface Frame {
  /** Where the position stands among the parts, and where its moves start. */
  readonly at: number;
  readonly moves: number;
  readonly finish: ((node: number) => number) | undefined;
}

/** The result for a position. Run it inside `pinned`. */
export function walk<P>(rules: Rules<P>, reduction: Reduction<P>, start: P): number {
  return new Walker(rules, reduction, start).run();
}

/** A depth-first search with a stack of its own. A part's result takes the place of its key. */
class Walker<P> {
  /** For each key met, its result or `OPEN`, less `OPEN`. */
  private readonly table = new PairTable();
  private readonly parts = new PartStack();
  private readonly frames: Frame[] = [];
  private readonly lister: Lister<P>;
  /** Keeps the compiler from dropping the reads of `touch`. */
  sink = 0;

  constructor(
    private readonly rules: Rules<P>,
    private readonly reduction: Reduction<P>,
    start: P,
  ) {
    // Asking for its key lets the rules refuse a start that is not theirs.
    rules.key(start);
    this.lister = listerFor(rules, start, this.parts, (permutation) =>
      reduction.relabeling(inverse(permutation)),
    );
    this.lister.list(start, 1);
  }

  run(): number {
    let at = 0;
    while (at < this.parts.end || this.frames.length > 0) {
      at = at < this.parts.end ? this.advance(at) : this.close();
    }
    return this.sumOf(0);
  }

  /** Looks parts up until one is new, and opens that. Like the steps below, it gives the next part. */
  private advance(first: number): number {
    const { table } = this;
    const { words, end } = this.parts;
    for (let at = first; at < end; at += PART) {
      if (words[at + MOVER]! < 0) continue;
      const stored = table.get(words[at]!, words[at + 1]!);
      if (stored < 0) return this.open(at);
      if (stored === 0) throw this.rules.cycle(this.lister.positionAt(at));
      words[at] = stored + OPEN;
    }
    return end;
  }

  private open(at: number): number {
    const { parts, lister, table } = this;
    this.rules.visit(this.frames.length + 1);
    const shortcut = this.reduction.shortcut?.(lister.positionAt(at)) ?? this.fromImage(at);
    if (typeof shortcut === 'number') return this.settle(at, shortcut);
    const moves = parts.end;
    if (shortcut) lister.list(shortcut.via, 1);
    else lister.listMoves(at);
    const { words, end } = parts;
    let sink = 0;
    for (let k = moves; k < end; k += PART) sink ^= table.touch(words[k]!, words[k + 1]!);
    this.sink = sink;
    table.set(words[at]!, words[at + 1]!, 0);
    this.frames.push({ at, moves, finish: shortcut?.finish });
    return moves;
  }

  private close(): number {
    const { at, moves, finish } = this.frames.pop()!;
    const node = finish ? finish(this.sumOf(moves)) : this.reduction.build(this.optionsFrom(moves));
    this.parts.end = moves;
    return this.settle(at, node);
  }

  private settle(at: number, node: number): number {
    const { words } = this.parts;
    this.table.set(words[at]!, words[at + 1]!, node - OPEN);
    words[at] = node;
    return at + PART;
  }

  private optionsFrom(moves: number): number {
    const { players } = this.rules;
    const { zero, add } = this.reduction;
    const { words, end } = this.parts;
    const tuple = scratch.open(players);
    for (let p = 1, at = moves; p <= players; p++) {
      const first = scratch.top;
      while (at < end && (words[at + MOVER] === p || words[at + MOVER] === -p)) {
        let sum = words[at + MOVER] === p ? words[at]! : zero;
        for (at += PART; at < end && words[at + MOVER] === SAME_MOVE; at += PART) {
          sum = add(sum, words[at]!);
        }
        scratch.push(sum);
      }
      scratch.fill(tuple, p, first);
    }
    return tuple;
  }

  /** The result for a position that has been listed as the one move of player 1. */
  private sumOf(move: number): number {
    const tuple = this.optionsFrom(move);
    scratch.top = tuple;
    return scratch.words[scratch.first(tuple, 1)]!;
  }

  private fromImage(at: number): number | undefined {
    const { parts } = this;
    const first = parts.end;
    const renamings = this.lister.listImages(at);
    parts.end = first;
    for (let k = 0, image = first; k < renamings.length; k++, image += PART) {
      const stored = this.table.get(parts.words[image]!, parts.words[image + 1]!);
      if (stored > 0) return renamings[k]!(stored + OPEN);
    }
    return undefined;
  }
}
