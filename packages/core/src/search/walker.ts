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

/** A position whose options are being worked out. The parts of all its moves stand in one list. */
class Frame<P> {
  readonly parts: P[] = [];
  readonly keys: Key[] = [];
  /** The results of the first parts. */
  readonly results: number[] = [];
  /** For each move, where its parts end; for each player, where the moves end. */
  readonly moveEnds: number[] = [];
  readonly playerEnds: number[] = [];

  constructor(
    readonly key: Key,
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
    const { stack, table } = this;
    stack.push(this.addMoves(new Frame(this.rules.key(root), (node) => node), [root]));
    for (;;) {
      const frame = stack[stack.length - 1]!;
      if (!this.advance(frame)) continue;
      const slots = this.optionsOf(frame);
      const node = frame.finish ? frame.finish(slots[0]![0]!) : this.reduction.build(slots);
      stack.pop();
      if (stack.length === 0) return node;
      table.set(frame.key, node);
      stack[stack.length - 1]!.results.push(node);
    }
  }

  /** Adds the moves of the next player. */
  private addMoves(frame: Frame<P>, moves: readonly P[]): Frame<P> {
    const { rules } = this;
    for (const move of moves) {
      for (const part of rules.split(move)) {
        const position = rules.normalize(part);
        frame.parts.push(position);
        frame.keys.push(rules.key(position));
      }
      frame.moveEnds.push(frame.parts.length);
    }
    frame.playerEnds.push(frame.moveEnds.length);
    return frame;
  }

  /** Goes on until all parts have results, or another frame has been opened. Says which. */
  private advance({ parts, keys, results }: Frame<P>): boolean {
    while (results.length < keys.length) {
      const key = keys[results.length]!;
      let node = this.table.get(key);
      if (node === OPEN) throw this.rules.cycle(parts[results.length]!);
      if (node === UNSEEN) {
        node = this.open(parts[results.length]!, key);
        this.table.set(key, node);
        if (node === OPEN) return false;
      }
      results.push(node);
    }
    return true;
  }

  private optionsOf({ results, moveEnds, playerEnds }: Frame<P>): number[][] {
    const { zero, add } = this.reduction;
    const slots: number[][] = [];
    let move = 0;
    let part = 0;
    for (const end of playerEnds) {
      const options: number[] = [];
      for (; move < end; move++) {
        let sum = part < moveEnds[move]! ? results[part++]! : zero;
        while (part < moveEnds[move]!) sum = add(sum, results[part++]!);
        options.push(sum);
      }
      slots.push(options);
    }
    return slots;
  }

  /** The result for a new position, or OPEN when a frame has been opened for it. */
  private open(position: P, key: Key): number {
    const { rules, stack } = this;
    rules.visit(stack.length);
    const shortcut = this.reduction.shortcut?.(position) ?? this.fromImage(position);
    if (typeof shortcut === 'number') return shortcut;
    const frame = new Frame<P>(key, shortcut?.finish);
    if (shortcut) this.addMoves(frame, [shortcut.via]);
    else for (let p = 1; p <= rules.players; p++) this.addMoves(frame, rules.moves(position, p));
    this.table.touch(frame.keys);
    stack.push(frame);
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
