import { checkPermutation } from '../ranges.js';
import { type Key, OPEN, PositionTable, UNSEEN } from './position-table.js';
import type { Rules } from './ruleset.js';

/** A result that follows from the result for one other position. */
export interface Detour<P> {
  readonly via: P;
  readonly finish: (node: number) => number;
}

/** What positions are turned into: forms, canonical forms or values, as nodes. */
export interface Reduction<P> {
  readonly zero: number;
  readonly build: (slots: number[][]) => number;
  readonly add: (x: number, y: number) => number;
  /** The result with the players renamed, or -1 if this reduction is not kept by the renaming. */
  readonly relabel: (x: number, permutation: readonly number[]) => number;
  /** Knowledge of one ruleset that holds for this reduction only. */
  readonly shortcut?: ((position: P) => number | Detour<P> | undefined) | undefined;
}

const NONE: readonly never[] = [];

/** A position whose options are being worked out, one player, move and part after another. */
class Frame<P> {
  readonly slots: number[][] = [[]];
  move = 0;
  parts: readonly P[] = NONE;
  /** The next part of the current move, or -1 between moves. */
  part = -1;
  sum = 0;

  constructor(
    readonly position: P,
    readonly key: Key,
    public moves: readonly P[],
    readonly finish: Detour<P>['finish'] | undefined,
  ) {}
}

/** A depth-first search with a stack of its own. Run it inside `pinned`. */
export class Walker<P> {
  private readonly table: PositionTable;
  private readonly stack: Frame<P>[] = [];

  constructor(
    private readonly rules: Rules<P>,
    private readonly reduction: Reduction<P>,
  ) {
    this.table = new PositionTable(rules.caller);
  }

  walk(root: P): number {
    const { stack, reduction } = this;
    stack.push(new Frame(root, this.rules.key(root), [root], (node) => node));
    for (;;) {
      const frame = stack[stack.length - 1]!;
      if (!this.advance(frame)) continue;
      const node = frame.finish ? frame.finish(frame.slots[0]![0]!) : reduction.build(frame.slots);
      stack.pop();
      if (stack.length === 0) return node;
      this.table.set(frame.key, node);
      const parent = stack[stack.length - 1]!;
      parent.sum = reduction.add(parent.sum, node);
    }
  }

  /** Goes on until the frame has all its options, or has opened another. Says which. */
  private advance(frame: Frame<P>): boolean {
    const { rules, reduction } = this;
    const { slots } = frame;
    for (;;) {
      if (frame.part >= 0) {
        while (frame.part < frame.parts.length) {
          const node = this.lookUp(frame.parts[frame.part++]!);
          if (node === OPEN) return false;
          frame.sum = reduction.add(frame.sum, node);
        }
        slots[slots.length - 1]!.push(frame.sum);
        frame.part = -1;
      }
      if (frame.move < frame.moves.length) {
        frame.parts = rules.split(frame.moves[frame.move++]!);
        frame.part = 0;
        frame.sum = reduction.zero;
      } else if (frame.finish || slots.length === rules.players) {
        return true;
      } else {
        frame.moves = rules.moves(frame.position, slots.push([]));
        frame.move = 0;
      }
    }
  }

  /** The result for a part, or OPEN when a frame has been opened for it. */
  private lookUp(part: P): number {
    const position = this.rules.normalize(part);
    const key = this.rules.key(position);
    const known = this.table.get(key);
    if (known === OPEN) throw this.rules.cycle(position);
    if (known !== UNSEEN) return known;
    const node = this.open(position, key);
    this.table.set(key, node);
    return node;
  }

  private open(position: P, key: Key): number {
    const { rules, reduction, stack } = this;
    rules.visit(stack.length);
    const shortcut = reduction.shortcut?.(position) ?? this.fromImage(position);
    if (typeof shortcut === 'number') return shortcut;
    stack.push(
      new Frame(
        position,
        key,
        shortcut ? [shortcut.via] : rules.moves(position, 1),
        shortcut?.finish,
      ),
    );
    return OPEN;
  }

  private fromImage(position: P): number | undefined {
    const { rules } = this;
    for (const { position: image, permutation } of rules.relabelings(position)) {
      const known = this.table.get(rules.key(rules.normalize(image)));
      if (known < 0) continue;
      checkPermutation(rules.caller, permutation, rules.players);
      const node = this.reduction.relabel(
        known,
        permutation.map((_, k) => permutation.indexOf(k + 1) + 1),
      );
      if (node >= 0) return node;
    }
    return undefined;
  }
}
