// The judge's answers for the front ends, where a position with cycles just works.
import { isCycleError, movesInSum, type Sum } from '@coalition-games/core/internal/search';
import { checkPlayer } from '@coalition-games/core/internal/support';
import type { Judge } from '../boards/judge.js';
import type { Coalition } from '../theory/coalition.js';
import { contestOf, isWonBy } from '../theory/contest.js';
import type { RuleOfPlay, TwoSides } from '../theory/conventions.js';
import { onSum } from './results.js';
import { DRAW, type Retrograde, type Verdict } from './retrograde.js';

/** A search that meets no cycle has a finite proof, so its answer stands. */
function unlessCyclic<T>(
  judge: Judge,
  caller: string,
  rule: RuleOfPlay,
  sum: Sum,
  ask: () => T,
  otherwise: (found: Retrograde) => T,
): T {
  try {
    return ask();
  } catch (error) {
    if (!isCycleError(error) || rule.kind === 'rankings') throw error;
    return otherwise(onSum(caller, rule satisfies TwoSides, sum, judge.options));
  }
}

export function resultOrDraw(
  judge: Judge,
  caller: string,
  rule: RuleOfPlay,
  sum: Sum,
  starter: number,
): number {
  checkPlayer(caller, starter, rule.players);
  return unlessCyclic(
    judge,
    caller,
    rule,
    sum,
    () => judge.resultAfter(caller, rule, sum, starter),
    (found) => found.resultOf(starter),
  );
}

/** For each move at a turn of the rule's contest, what it gives the mover's side; by preferences, whether it is best. */
export function verdictsOfMoves(
  judge: Judge,
  caller: string,
  rule: RuleOfPlay,
  sum: Sum,
  turn: number,
): Verdict[] {
  const contest = contestOf(rule);
  const mover = contest.moverOf(turn);
  const ask = (): boolean[] => {
    const regretAfter = (position: Sum, next: number): number =>
      contest.regret(mover, judge.resultAfter(caller, rule, position, next));
    const least = rule.kind === 'rankings' ? regretAfter(sum, turn) : 0;
    return movesInSum(caller, sum, mover).map(
      (move) => regretAfter(move, contest.afterMove(turn)) === least,
    );
  };
  return unlessCyclic<Verdict[]>(judge, caller, rule, sum, ask, (found) =>
    found.verdictsOfMoves(turn),
  );
}

export function winningMovesOf(
  judge: Judge,
  caller: string,
  rule: RuleOfPlay,
  sum: Sum,
  player: number,
): Sum[] {
  return unlessCyclic(
    judge,
    caller,
    rule,
    sum,
    () => judge.bestMoves(caller, rule, sum, player),
    (found) => {
      const verdicts = found.verdictsOfMoves(player);
      return movesInSum(caller, sum, player).filter((_, k) => verdicts[k] === true);
    },
  );
}

export function verdictFor(C: Coalition, result: number): Verdict {
  return result === DRAW ? 'draw' : isWonBy(C, result);
}

/** For each move of the mover, whether it keeps the result, and for a win makes progress. */
export function areBestMoves(
  judge: Judge,
  caller: string,
  rule: TwoSides,
  sum: Sum,
  turn: number,
): boolean[] {
  return onSum(caller, rule, sum, judge.options).areBest(turn);
}
