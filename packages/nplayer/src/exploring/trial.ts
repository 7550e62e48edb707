import { type Game, GameError } from '@coalition-games/core';
import { describe } from '@coalition-games/core/internal';
import { type Arbitrary, PreconditionFailure, type Random, sample, Value } from 'fast-check';
import { StructuralArbitrary } from '../random/structural-arbitrary.js';

interface Failure {
  readonly counterexample: readonly Game[];
  readonly error: unknown;
}

/** fast-check's generator for a seed, whatever the user has configured globally. */
export function diceFor(seed: number): Random {
  const dice = new StructuralArbitrary({
    generate: (random) => random,
    accepts: () => false,
    smaller: () => [],
  });
  return sample(dice, {
    seed,
    numRuns: 1,
    randomType: 'xorshift128plus',
    examples: [],
    path: '',
  })[0]!;
}

/** The cases of one claim for one coalition, and how they went. */
export class Trial {
  cases = 0;
  discarded = 0;
  failure: Failure | undefined;

  constructor(
    private readonly claim: (games: readonly Game[]) => unknown,
    private readonly tuples: Arbitrary<readonly Game[]>,
    private readonly prepare: (games: readonly Game[]) => readonly Game[],
  ) {}

  get tried(): number {
    return this.cases + this.discarded;
  }

  tryGiven(games: readonly Game[]): void {
    this.attempt(new Value(games, undefined));
  }

  tryRandom(dice: Random): void {
    this.attempt(this.tuples.generate(dice, undefined));
  }

  private attempt(drawn: Value<readonly Game[]>): void {
    const result = this.run(drawn.value);
    if (result === 'discarded') this.discarded++;
    else this.cases++;
    if (typeof result === 'object') this.failure = this.shrink(drawn, result);
  }

  private shrink(start: Value<readonly Game[]>, first: Failure): Failure {
    let [current, failure] = [start, first];
    smaller: for (;;) {
      for (const candidate of this.tuples.shrink(current.value, current.context)) {
        const result = this.run(candidate.value);
        if (typeof result !== 'object') continue;
        [current, failure] = [candidate, result];
        continue smaller;
      }
      return failure;
    }
  }

  private run(drawn: readonly Game[]): 'held' | 'discarded' | Failure {
    const counterexample = this.prepare(drawn);
    let answer: unknown;
    try {
      answer = this.claim(counterexample);
    } catch (error) {
      return PreconditionFailure.isFailure(error) ? 'discarded' : { counterexample, error };
    }
    if (answer === true || answer === undefined) return 'held';
    if (answer === false) return { counterexample, error: undefined };
    if (typeof (Object(answer) as { then?: unknown }).then === 'function') {
      Promise.resolve(answer).catch(() => undefined);
      throw new GameError('explore: the claim must not be async; it gave a promise');
    }
    throw new GameError(
      `explore: the claim must give true, false or nothing; got ${describe(answer)}`,
    );
  }
}
