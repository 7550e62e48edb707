import { type Game, type GameJSON, toJSON } from '@coalition-games/core';
import { shorten, showAsText, writtenOf } from '@coalition-games/core/internal/support';
import type { List } from 'immutable';
import type { Coalition } from './coalition.js';

/**
 * One demand of Definition 3: an option of x for a member of C, or of y for anyone else, needs an
 * answer among the same player's options in the other game.
 *
 * @example
 * ```ts
 * const demand: Demand = explain(coalition(2, [1]), parse('{0|}'), zero(2)).demands.first()!;
 * [demand.player, demand.side, demand.option, demand.replies.size]; // => [ 1, 'x', {|}, 0 ]
 * ```
 */
export interface Demand {
  /** Whose option it is. */
  readonly player: number;
  /** The game that has the option. */
  readonly side: 'x' | 'y';
  /** The option that needs an answer. */
  readonly option: Game;
  /**
   * The comparisons of the option with possible answers: the one that holds when the demand is
   * met, and otherwise all of them, each failing.
   */
  readonly replies: List<Explanation>;
}

/**
 * Why x ≤_C y holds or fails (Cincotti, Definition 3), down to the cause. A comparison that is
 * needed twice is one shared object.
 *
 * @example
 * ```ts
 * const why: Explanation = explain(coalition(2, [1]), zero(2), parse('{0|}'));
 * why.holds; // => true
 * ```
 */
export interface Explanation {
  /** The coalition whose order is meant. */
  readonly coalition: Coalition;
  /** The game on the left of ≤_C. */
  readonly x: Game;
  /** The game on the right of ≤_C. */
  readonly y: Game;
  /** Whether x ≤_C y. */
  readonly holds: boolean;
  /** If it holds, every demand, or none when x and y are identical. If not, one unmet demand. */
  readonly demands: List<Demand>;
  /** The argument as indented text, cut after 200 lines. */
  toString(): string;
  /** For `JSON.stringify`: a flat list of steps, which refer to games and steps by index. */
  toJSON(): unknown;
}

const SHOWN_LINES = 200;
const SHOWN_DEPTH = 20;
const SHOWN_LENGTH = 80;

/** Plain text while that fits on a line, and then compact text if that does. */
function brief(x: Game): string {
  const text = writtenOf(x)!.brief(x, 'ascii', SHOWN_LENGTH);
  return text.endsWith('…') ? shorten(String(x), SHOWN_LENGTH) : text;
}

function show(x: Game): string {
  return x.birthday === 0 ? '0' : brief(x);
}

function claim({ x, y, holds, demands }: Explanation): string {
  const stated = `${show(x)} <= ${show(y)} ${holds ? 'holds' : 'fails'}`;
  if (x === y) return `${stated}: the games are identical`;
  return demands.isEmpty() ? `${stated}: no move needs an answer` : stated;
}

function verdict({ player, side, option, replies }: Demand, holds: boolean): string {
  const [here, there] = side === 'x' ? ['left', 'right'] : ['right', 'left'];
  const move = `player ${player}'s move to ${show(option)} on the ${here}`;
  if (holds) return `${move} is answered:`;
  if (replies.isEmpty())
    return `${move} has no answer: player ${player} cannot move on the ${there}`;
  return `${move} has no answer:`;
}

function* lines(step: Explanation, depth: number, seen: Set<Explanation>): Generator<string> {
  const indent = '    '.repeat(Math.min(depth, SHOWN_DEPTH));
  const repeated = seen.has(step) && !step.demands.isEmpty();
  yield indent + claim(step) + (repeated ? ', as above' : '');
  if (repeated) return;
  seen.add(step);
  for (const demand of step.demands) {
    yield `${indent}  ${verdict(demand, step.holds)}`;
    for (const reply of demand.replies) yield* lines(reply, depth + 1, seen);
  }
}

export class ExplanationStep implements Explanation {
  declare readonly demands: List<Demand>;

  constructor(
    readonly coalition: Coalition,
    readonly x: Game,
    readonly y: Game,
    readonly holds: boolean,
    demands: List<Demand>,
  ) {
    // Not enumerable, or deep equality would walk every path through the shared steps.
    Object.defineProperty(this, 'demands', { value: demands });
    Object.freeze(this);
  }

  toString(): string {
    const shown: string[] = [];
    for (const line of lines(this, 0, new Set())) {
      if (shown.length === SHOWN_LINES) {
        shown.push('…');
        break;
      }
      shown.push(line);
    }
    return `For C = ${String(this.coalition)}, ${shown.join('\n')}`;
  }

  toJSON(): { coalition: Coalition; games: GameJSON; steps: unknown[] } {
    const games = new Map<Game, number>();
    const found = new Map<Explanation, number>([[this, 0]]);
    const indexIn = <T>(indices: Map<T, number>, item: T): number =>
      indices.get(item) ?? indices.set(item, indices.size).size - 1;
    const steps: unknown[] = [];
    for (const { x, y, holds, demands } of found.keys()) {
      steps.push({
        x: indexIn(games, x),
        y: indexIn(games, y),
        holds,
        demands: demands.toArray().map((demand) => ({
          ...demand,
          option: indexIn(games, demand.option),
          replies: demand.replies.toArray().map((reply) => indexIn(found, reply)),
        })),
      });
    }
    return { coalition: this.coalition, games: toJSON(games.keys()), steps };
  }
}

showAsText(ExplanationStep.prototype);
