import { format, type Game, type FormatOptions } from '@coalition-games/core';
import { describe, shorten, styleOf, table, toArray } from '@coalition-games/core/internal';
import type { Coalition } from '../coalition.js';

/**
 * What `explore` found for one coalition.
 *
 * @example
 * ```ts
 * const finding: Finding = explore({ players: 2, arity: 1, maxBirthday: 2 }, () => true).first()!;
 * [finding.status, finding.cases, finding.over]; // => [ 'exhausted', 256, 'forms' ]
 * ```
 */
export interface Finding {
  /**
   * `"exhausted"`: every case up to the birthday held. `"unrefuted"`: those that were tried held.
   * `"refuted"`: one failed. `"untested"`: every case was discarded.
   */
  readonly status: 'exhausted' | 'unrefuted' | 'refuted' | 'untested';
  /** The cases that were tried and not discarded, with the failing one but without shrinking. */
  readonly cases: number;
  /** The cases that the claim discarded with `fc.pre`. */
  readonly discarded: number;
  /** Whether the games were all forms, or only canonical ones. */
  readonly over: 'forms' | 'canonical';
  /** The last day of which every tuple was tried without a failure, if there is one. */
  readonly exhaustedDay: number | undefined;
  /** When refuted, the shrunk games, in the order of the claim's arguments. */
  readonly counterexample: readonly Game[] | undefined;
  /** What the claim threw on the counterexample, if it threw. */
  readonly error: unknown;
}

function errorText(error: unknown): string {
  const { name, message } = error as Partial<Error>;
  const text = typeof message === 'string' ? `${name ?? 'Error'}: ${message}` : describe(error);
  return `  threw ${shorten(text.split('\n', 1)[0]!, 120)}`;
}

/**
 * Findings as a table. `String` and the console show the same for what `explore` returns.
 *
 * @example
 * ```ts
 * const findings = explore({ players: 2, arity: 1 }, (C, x) => leq(C, zero(2), x));
 * formatFindings(findings).split('\n')[1]; // => '{1}        refuted  3      0          forms by day 0  {|0}'
 * ```
 */
export function formatFindings(
  findings: Iterable<readonly [Coalition, Finding]>,
  options: FormatOptions = {},
): string {
  const style = styleOf('formatFindings', options);
  const show = (x: Game): string => (String(x).endsWith('…') ? String(x) : format(x, { style }));
  const rows = toArray('formatFindings', 'the findings', findings).map(([C, finding]) => {
    const { status, cases, discarded, over, exhaustedDay, counterexample = [], error } = finding;
    const kind = over === 'forms' ? 'forms' : 'canonical forms';
    const exhausted = exhaustedDay === undefined ? 'nothing' : `${kind} by day ${exhaustedDay}`;
    const failure =
      counterexample.map(show).join('  ') +
      (error === undefined || error === null ? '' : errorText(error));
    return [String(C), status, String(cases), String(discarded), exhausted, failure];
  });
  return table([
    ['coalition', 'status', 'cases', 'discarded', 'exhausted', 'counterexample'],
    ...rows,
  ]);
}
