// How a front end puts its questions.
import type { SearchOptions } from '@coalition-games/core';
import { Value } from '@coalition-games/twoplayer';
import { LoopyJudge } from '@coalition-games/twoplayer/internal/calculator';
import { type Context, FIRST_SETTINGS, type Settings } from './context.js';
import { apply } from './questions/table.js';
import { Rulesets } from './rulesets.js';
import type { AnyValue } from './things/position.js';
import { bare } from './things/reduced.js';
import type { Question, Thing } from './things/thing.js';

export function question(
  name: string,
  args: readonly Thing[],
  settings: Partial<Settings> = {},
): Question {
  return { name, args, settings: { ...FIRST_SETTINGS, ...settings } };
}

const FACTS = [
  'outcome',
  'birthday',
  'leftStop',
  'rightStop',
  'mean',
  'temperature',
  'atomicWeight',
];

/** Answers questions, and remembers positions from one to the next. */
export class Answerer {
  readonly rulesets = new Rulesets();
  readonly judge: LoopyJudge;
  /** Is called beside the user's `onProgress`. It may throw, to stop the work. */
  poll: (() => void) | undefined;
  private readonly onProgress: (positions: number) => void;

  constructor({ onProgress }: SearchOptions = {}) {
    this.onProgress = (positions) => {
      onProgress?.(positions);
      this.poll?.();
    };
    this.judge = new LoopyJudge({ onProgress: this.onProgress });
  }

  contextFor(settings: Settings, reserved?: Iterable<string>): Context {
    const { judge, rulesets, onProgress } = this;
    // With the spread first, V8 takes as long over this as over all the rest of a line of a script.
    return { judge, rulesets, onProgress, reserved, purposes: [], ...settings };
  }

  answer({ name, args, settings }: Question): Thing {
    return apply(name, args, this.contextFor(settings));
  }

  /** The same, with canonical forms as bare games. */
  ask(name: string, args: readonly Thing[], settings?: Partial<Settings>): Thing {
    return bare([this.answer(question(name, args, settings))])[0][0]!;
  }

  /** What is always told of a value, by the names of the questions. Null is a fact that does not exist. */
  factsOf(g: AnyValue): Record<string, AnyValue | string | bigint | null> {
    const exists = (name: string): boolean =>
      name === 'outcome' ||
      (g instanceof Value &&
        (name !== 'atomicWeight' || this.ask('hasAtomicWeight', [g]) === true));
    const facts = FACTS.map((name) => [name, exists(name) ? this.ask(name, [g]) : null]);
    return { value: g, ...(Object.fromEntries(facts) as object) };
  }
}
