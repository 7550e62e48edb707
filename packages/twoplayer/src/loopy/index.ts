import { GameError, type Ruleset, type SearchOptions } from '@coalition-games/core';
import { rulesOf, summand } from '@coalition-games/core/internal/search';
import type { Comparison } from '@coalition-games/nplayer';
import { comparisonOf, type Verdict } from '@coalition-games/nplayer/internal/judge';
import { add as addFinite } from '../values/group.js';
import type { Value } from '../values/value.js';
import { LoopyJudge } from './judge.js';
import { readValues } from './notation.js';
import { geqOnside } from './order.js';
import {
  added,
  geqOffside,
  leftWins,
  type LoopyValue,
  negatedValue,
  type Sided,
  sidedOf,
  withSides,
} from './value.js';
import { isDraft, type Term } from './vertex.js';

/**
 * Reads a value. `pass` moves to the same position, `a{…}` names one for use inside itself, and
 * `X & Y` has the onside X and the offside Y.
 *
 * @example
 * ```ts
 * parse('a{b{|a}|}'); // => 1 & 0
 * ```
 */
export function parse(text: string): LoopyValue {
  return sidedOf('parse', readValues(text, [], true).result!);
}

/**
 * Text that `parse` reads back.
 *
 * @example
 * ```ts
 * format(parse('{1|pass}')); // => '1over'
 * ```
 */
export function format(g: LoopyValue | Value): string {
  return sidedOf('format', g).toString();
}

/**
 * The sum.
 *
 * @example
 * ```ts
 * add(parse('on'), parse('off')); // => dud
 * ```
 */
export function add(...summands: (LoopyValue | Value)[]): LoopyValue {
  return summands.reduce<Sided>(
    (total, g) => added(total, sidedOf('add', g)),
    sidedOf('add', addFinite()),
  );
}

/**
 * The game with Left and Right exchanged.
 *
 * @example
 * ```ts
 * negate(parse('1over')); // => -1under
 * ```
 */
export function negate(g: LoopyValue | Value): LoopyValue {
  return negatedValue(sidedOf('negate', g));
}

const geq = (g: Sided, h: Sided): boolean => geqOnside(g.on, h.on) && geqOffside(g.off, h.off);

/**
 * How two values stand: one is at least another if both its sides are.
 *
 * @example
 * ```ts
 * compare(parse('over'), parse('1/1024')); // => '<'
 * ```
 */
export function compare(g: LoopyValue | Value, h: LoopyValue | Value): Comparison {
  const [x, y] = [sidedOf('compare', g), sidedOf('compare', h)];
  return x === y ? '=' : comparisonOf(geq(y, x), geq(x, y));
}

/**
 * The nine outcomes. `D` is a draw whoever starts. With `NHat` Left wins by starting, and with `PHat`
 * if Right starts, and else it is a draw. `NCheck` and `PCheck` are the same for Right.
 *
 * @example
 * ```ts
 * const found: LoopyOutcome = outcome(parse('{0|dud}'));
 * found; // => 'NHat'
 * ```
 */
export type LoopyOutcome = 'L' | 'R' | 'N' | 'P' | 'D' | 'NHat' | 'PHat' | 'NCheck' | 'PCheck';

/** By whether Left wins when she starts, and when Right does. */
export function outcomeWithDraws(verdictOf: (starter: number) => Verdict): LoopyOutcome {
  const [first, second] = [1, 2].map((starter) =>
    [true, 'draw', false].indexOf(verdictOf(starter)),
  );
  return (
    [
      ['L', 'NHat', 'N'],
      ['PHat', 'D', 'NCheck'],
      ['P', 'PCheck', 'R'],
    ] as const
  )[first!]![second!]!;
}

/**
 * Who wins or draws, for each starter.
 *
 * @example
 * ```ts
 * outcome(parse('dud')); // => 'D'
 * ```
 */
export function outcome(g: LoopyValue | Value): LoopyOutcome {
  const x = sidedOf('outcome', g);
  return outcomeWithDraws((starter) => leftWins(x, starter));
}

function sideOf(caller: string, side: Term): Sided {
  if (!isDraft(side)) return withSides(side, side);
  throw new GameError(
    `${caller}: no stopper was found that equals this side, and some games have none; compare, add and outcome still work`,
  );
}

/**
 * The stopper that a game equals when endless play is a win for Left.
 *
 * @throws `GameError` if none is found.
 *
 * @example
 * ```ts
 * onside(parse('dud')); // => on
 * ```
 */
export function onside(g: LoopyValue | Value): LoopyValue {
  return sideOf('onside', sidedOf('onside', g).on);
}

/**
 * The same when it is a win for Right.
 *
 * @example
 * ```ts
 * offside(parse('dud')); // => off
 * ```
 */
export function offside(g: LoopyValue | Value): LoopyValue {
  return sideOf('offside', sidedOf('offside', g).off);
}

/**
 * Whether a value equals a stopper: a game in which play by turns always ends.
 *
 * @throws `GameError` if its sides are equal, but no stopper is found for them.
 *
 * @example
 * ```ts
 * [isStopper(parse('upon')), isStopper(parse('dud'))]; // => [ true, false ]
 * ```
 */
export function isStopper(g: LoopyValue | Value): boolean {
  const x = sidedOf('isStopper', g);
  const found = [x.on, x.off].find((side) => !isDraft(side));
  if (found) return compare(x, withSides(found, found)) === '=';
  // A stopper is never drawn.
  return outcome(x).length === 1 && outcome(x) !== 'D' && Boolean(sideOf('isStopper', x.on));
}

/**
 * The onside of a sum.
 *
 * @example
 * ```ts
 * upsum(parse('over'), parse('under')); // => over
 * ```
 */
export function upsum(g: LoopyValue | Value, h: LoopyValue | Value): LoopyValue {
  return sideOf('upsum', added(sidedOf('upsum', g), sidedOf('upsum', h)).on);
}

/**
 * The offside of a sum.
 *
 * @example
 * ```ts
 * downsum(parse('over'), parse('under')); // => under
 * ```
 */
export function downsum(g: LoopyValue | Value, h: LoopyValue | Value): LoopyValue {
  return sideOf('downsum', added(sidedOf('downsum', g), sidedOf('downsum', h)).off);
}

/**
 * The degree of loopiness: the upsum of a game and its negative.
 *
 * @example
 * ```ts
 * degree(parse('upon')); // => ^<on>
 * ```
 */
export function degree(g: LoopyValue | Value): LoopyValue {
  const x = sidedOf('degree', g);
  return sideOf('degree', added(x, negatedValue(x)).on);
}

/**
 * The value of a position whose play may go round in cycles.
 *
 * @example
 * ```ts
 * evaluate(foxAndGeese, foxAndGeese.parse('o.|..')); // => off
 * ```
 */
export function evaluate<P>(
  ruleset: Ruleset<P>,
  position: P,
  options: SearchOptions = {},
): LoopyValue {
  const sum = [summand(rulesOf('evaluate', ruleset, 2), position)];
  return sidedOf('evaluate', new LoopyJudge(options).anyValue('evaluate', sum));
}
