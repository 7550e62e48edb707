import type { BuiltInRuleset } from '../shared/built-in.js';
import { codesOf } from './code.js';
import { usualLimit } from './nim-values.js';
import { hasTheorem, type Periodicity, provedBy } from './period.js';
import { rulesOfCodes, type takeAndBreak } from './rules.js';

/** A game on heaps, as a quotient needs it. */
export interface HeapGame {
  readonly ruleset: BuiltInRuleset<readonly number[]>;
  readonly isImpartial: boolean;
  /** The period of the classes of heaps 0, 1, …, if they prove one. Some codes have no such theorem. */
  readonly periodOf: ((classes: readonly number[]) => Periodicity | undefined) | undefined;
}

/** Why `periodicity` has found nothing, as the words after "proved". */
export function whyNoPeriod(code: string, limit: number | undefined, alsoUpTo = 0): string {
  const [own] = codesOf('periodicity', code);
  if (!hasTheorem(own!)) return 'by the theorem, which says nothing of codes with […] or !';
  return `by the heaps up to ${Math.max(limit ?? usualLimit(own!), alsoUpTo)}`;
}

export function heapGameOf(
  caller: string,
  code: Parameters<typeof takeAndBreak>[0],
  players: number | undefined,
): HeapGame {
  const codes = codesOf(caller, code);
  const removals = codes.flatMap((one) => one.removals).sort((a, b) => a.take - b.take);
  return {
    ruleset: rulesOfCodes(caller, codes, players),
    isImpartial: codes.length === 1,
    periodOf: codes.every(hasTheorem)
      ? (classes) => provedBy(Int32Array.from(classes), { ...codes[0]!, removals })
      : undefined,
  };
}
