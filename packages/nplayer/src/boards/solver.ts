import type { Ruleset, SearchOptions } from '@coalition-games/core';
import { type Rules, rulesOf, type Sum, summand } from '@coalition-games/core/internal/search';
import { checkOptions } from '@coalition-games/core/internal/support';
import { List, type Set } from 'immutable';
import type { Coalition } from '../theory/coalition.js';
import { conventionOf, type PlayOptions, type RuleOfPlay, ruleFor } from '../theory/conventions.js';
import { type PodiumOptions, podiumRule } from '../theory/preferences.js';
import { Judge } from './judge.js';

/**
 * Says who wins the positions of one ruleset. Each method is the function of its name with `From`,
 * less the ruleset and the options.
 *
 * @example
 * ```ts
 * const heaps: Solver<readonly number[]> = solver(nim(3), { convention: 'last-mover' });
 * heaps.outcome([1, 1]); // => List [ Set { 2 }, Set { 3 }, Set { 1 } ]
 * ```
 */
export interface Solver<P> {
  /** Whether C wins. */
  readonly wins: (C: Coalition, position: P, firstPlayer: number) => boolean;
  /** The moves that win for the player's own side. */
  readonly winningMoves: (C: Coalition, position: P, player: number) => List<P>;
  /** For each starter, the players who win alone. */
  readonly outcome: (position: P) => List<Set<number>>;
  /** The player who moves last in play by preferences. */
  readonly podium: (position: P, firstPlayer: number) => number;
  /** The player's best moves in play by preferences. */
  readonly podiumMoves: (position: P, player: number) => List<P>;
}

/** `caller` is the name of the function that users called, unless that is a method of the solver. */
export function solverOf<P>(
  caller: string | undefined,
  ruleset: Ruleset<P>,
  options: SearchOptions & PlayOptions & PodiumOptions,
  judgeFor = (search: SearchOptions): Judge => new Judge(search),
): Solver<P> {
  const maker = caller ?? 'solver';
  checkOptions(maker, options, [
    'onProgress',
    ...(caller
      ? [caller.startsWith('podium') ? 'preferences' : 'convention']
      : ['convention', 'preferences']),
  ]);
  const convention = conventionOf(maker, options.convention);
  const rules: Rules<P> = rulesOf(maker, ruleset);
  const rankings = podiumRule(maker, rules.players, options.preferences);
  const judge = judgeFor({ onProgress: options.onProgress });
  const sumOf = (position: P): Sum => [summand(rules, position)];
  const checked = (name: string, C: Coalition): Coalition => {
    rulesOf(name, ruleset, ruleFor(name, C, convention).players);
    return C;
  };
  const bestMoves = (name: string, rule: RuleOfPlay, position: P, player: number): List<P> =>
    List(judge.bestMoves(name, rule, sumOf(position), player).map(([move]) => move!.position as P));
  return {
    wins(C, position, firstPlayer) {
      const name = caller ?? 'wins';
      return judge.wins(name, checked(name, C), convention, sumOf(position), firstPlayer);
    },
    winningMoves(C, position, player) {
      const name = caller ?? 'winningMoves';
      return bestMoves(name, ruleFor(name, checked(name, C), convention), position, player);
    },
    outcome: (position) => judge.outcome(caller ?? 'outcome', convention, sumOf(position)),
    podium: (position, firstPlayer) =>
      judge.resultOf(caller ?? 'podium', rankings, sumOf(position), firstPlayer) as number,
    podiumMoves: (position, player) =>
      bestMoves(caller ?? 'podiumMoves', rankings, position, player),
  };
}

/**
 * A solver that remembers positions between calls, so that a family of questions costs about as much
 * as its largest. It forgets them at `releaseMemory`, and when they are a quarter of the limit on `positions`.
 *
 * @example
 * ```ts
 * const { wins } = solver(takeAndBreak([1, 2], 3));
 * [1, 2, 3, 4].map((heap) => wins(coalition(3, [1]), [heap], 1)); // => [ true, true, true, false ]
 * ```
 */
export function solver<P>(
  ruleset: Ruleset<P>,
  options: SearchOptions & PlayOptions & PodiumOptions = {},
): Solver<P> {
  return solverOf(undefined, ruleset, options);
}
