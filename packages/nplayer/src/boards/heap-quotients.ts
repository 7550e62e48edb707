// Who wins a sum of heaps, by a proved quotient. That may be infinite, so it is only a racer.
import { LimitError } from '@coalition-games/core';
import { NOT_YET } from '@coalition-games/core/internal/kernel';
import type { Budget, Rules, Sum } from '@coalition-games/core/internal/search';
import { everyPlayer, limits } from '@coalition-games/core/internal/support';
import { Learner } from '../quotient/learner.js';
import type { RuleOfPlay } from '../theory/conventions.js';

/** With smaller heaps than this, the search is about as quick. */
const WORTH_A_QUOTIENT = 16;

/** The quotient of one game under one rule of play, as far as questions have needed it. */
export class HeapClasses {
  private learner: Learner | undefined;
  private last = -1;
  private periodicity: { period: number; preperiod: number } | undefined;
  private isTooLarge = false;
  private plain: ReturnType<Learner['plain']> | undefined;
  /** The sum that is asked about, its turns so far, and the most turns that any has had in vain. */
  private sum: Sum | undefined;
  private turns = 0;
  private mostTurns = 0;

  constructor(
    private readonly rules: Rules<unknown>,
    private readonly rule: RuleOfPlay,
    private readonly budget: Budget,
  ) {}

  resultOf(sum: Sum, starter: number): number | typeof NOT_YET | undefined {
    const heaps = sum.flatMap(({ position }) => position as number[]);
    const largest = heaps.reduce((a, b) => Math.max(a, b), 0);
    if (!this.covers(largest)) {
      if (this.isTooLarge || largest < WORTH_A_QUOTIENT) return undefined;
      // Turns grow longer. One that was too short for an earlier question would be wasted again.
      [this.turns, this.sum] = [sum === this.sum ? this.turns + 1 : 1, sum];
      if (this.turns <= this.mostTurns) return NOT_YET;
      const before = this.mostTurns;
      this.mostTurns = this.turns;
      if (!this.extendTo(largest)) return undefined;
      this.mostTurns = before;
    }
    const [{ size, table, classes, outcomes }, results] = (this.plain ??= this.learner!.plain());
    const { period, preperiod } = this.periodicity ?? { period: 1, preperiod: Infinity };
    const classOf = (heap: number): number =>
      classes[heap < preperiod ? heap : preperiod + ((heap - preperiod) % period)]!;
    return results[outcomes[heaps.reduce((x, heap) => table[x * size + classOf(heap)]!, 0)]!]![0]![
      starter - 1
    ];
  }

  private covers(heap: number): boolean {
    return heap <= this.last || this.periodicity !== undefined;
  }

  private extendTo(heap: number): boolean {
    const { budget, rules, rule } = this;
    const likeOf = (p: number): number => (rules.shortcuts!.isImpartial ? 1 : p);
    try {
      while (!this.covers(heap)) {
        if (this.last >= limits.quotientAtoms) throw new LimitError('too many heaps');
        const learner =
          this.learner ??
          new Learner(budget.caller, rule.players, [rule], likeOf, budget.report.bind(budget));
        const next = this.last + 1;
        // A learner that is interrupted is of no more use.
        [this.learner, this.plain, this.last] = [undefined, undefined, -1];
        const moves = everyPlayer(rule.players).map(() => [] as number[][]);
        moves.forEach((own, k) => {
          rules.forEachMove([next], k + 1, (move) => own.push(move as number[]));
        });
        learner.add(moves);
        [this.learner, this.last] = [learner, next];
        this.periodicity = rules.shortcuts!.heaps!.periodOf?.(learner.monoid.classes);
        budget.poll?.();
      }
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.isTooLarge = true;
    }
    return !this.isTooLarge;
  }
}
