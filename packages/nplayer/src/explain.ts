import { type Game, LimitError } from '@coalition-games/core';
import {
  forms,
  games,
  limits,
  nodeOf,
  PairTable,
  recurse,
  type Recursion,
} from '@coalition-games/core/internal';
import { List } from 'immutable';
import { type Coalition, isMember, maskOf } from './coalition.js';
import { type Demand, type Explanation, ExplanationStep } from './explanation.js';
import { sideOf } from './order-engine.js';

type Pair = readonly [number, number];

/** An option, and the comparisons of which one must hold for it to be answered. */
interface OpenDemand {
  readonly player: number;
  readonly option: number;
  readonly pairs: readonly Pair[];
}

function* demandsOf(mask: number, x: number, y: number): Generator<OpenDemand> {
  const [ours, theirs] = [forms.sortedSlots(x), forms.sortedSlots(y)];
  for (const [index, xs] of ours.entries()) {
    const [player, ys] = [index + 1, theirs[index]!];
    if (isMember(mask, player)) {
      for (const option of xs) yield { player, option, pairs: ys.map((b) => [option, b]) };
    } else {
      for (const option of ys) yield { player, option, pairs: xs.map((a) => [a, option]) };
    }
  }
}

/** The demands that make the shortest argument, each with just the comparisons it needs. */
function neededDemands(all: Iterable<OpenDemand>, holds: (pair: Pair) => boolean): OpenDemand[] {
  const met: OpenDemand[] = [];
  let unmet: OpenDemand | undefined;
  for (const demand of all) {
    const answer = demand.pairs.find(([a, b]) => a === b) ?? demand.pairs.find(holds);
    if (answer) met.push({ ...demand, pairs: [answer] });
    else if (demand.pairs.length < (unmet?.pairs.length ?? Infinity)) unmet = demand;
  }
  return unmet ? [unmet] : met;
}

/**
 * Says why x ≤_C y holds or fails (Cincotti, Definition 3): by the matching of options, or by a
 * player and an option without an answer, and so on down to the cause.
 *
 * @example
 * ```ts
 * explain(coalition(2, [1]), parse('{{0|}|}'), parse('{0|}'));
 * // => For C = {1}, {{0|}|} <= {0|} fails
 * //      player 1's move to {0|} on the left has no answer:
 * //        {0|} <= 0 fails
 * //          player 1's move to 0 on the left has no answer: player 1 cannot move on the right
 * ```
 */
export function explain(C: Coalition, x: Game, y: Game): Explanation {
  const { engine, reversed } = sideOf('explain', C);
  const mask = maskOf('explain', C);
  const holds = ([a, b]: Pair): boolean => (reversed ? engine.leq(b, a) : engine.leq(a, b));
  const indices = new PairTable();
  const steps: Explanation[] = [];

  function* explainPair([a, b]: Pair): Recursion<Explanation> {
    const known = indices.get(a, b);
    if (known >= 0) return steps[known]!;
    const demands: Demand[] = [];
    const needed = a === b ? [] : neededDemands(demandsOf(mask, a, b), holds);
    for (const { player, option, pairs } of needed) {
      const replies: Explanation[] = [];
      for (const pair of pairs) replies.push(yield explainPair(pair));
      const side = isMember(mask, player) ? 'x' : 'y';
      demands.push({ player, side, option: games.wrap(option), replies: List(replies) });
    }
    if (steps.length >= limits.explanationSteps) {
      throw new LimitError(
        `explain: the argument passes ${limits.explanationSteps} steps; leq gives the answer alone`,
      );
    }
    const step = new ExplanationStep(C, games.wrap(a), games.wrap(b), holds([a, b]), List(demands));
    indices.set(a, b, steps.push(step) - 1);
    return step;
  }

  return recurse(explainPair([nodeOf('explain', x, C.players), nodeOf('explain', y, C.players)]));
}
