import type { Context } from '../context.js';
import type { Content, Thing } from '../things/thing.js';
import type { Type } from './types.js';

/** What a function may give. Numbers become whole numbers, iterables lists, and undefined the word "none". */
export type Result = Thing | Content | number | undefined | Iterable<Result>;

/** One way to call a function. */
export interface Signature {
  readonly types: readonly Type<unknown>[];
  readonly run: (context: Context, ...args: never[]) => Result;
}

export interface Definition {
  readonly name: string;
  /** One line. */
  readonly help: string;
  /** A line of the calculator, which the tests run. */
  readonly example: string;
  /** The first that fits is taken. */
  readonly signatures: readonly Signature[];
  /** Whether the result forgets what the canonical forms among the arguments are good for. */
  readonly dropsPurposes?: boolean;
  /** Whether it uses the exact order under any settings. */
  readonly isExact?: boolean;
}

export function takes<const Types extends readonly Type<unknown>[]>(
  types: Types,
  run: (
    context: Context,
    ...args: { -readonly [K in keyof Types]: Types[K] extends Type<infer T> ? T : never }
  ) => Result,
): Signature {
  return { types, run: run as Signature['run'] };
}

export function define(
  name: string,
  help: string,
  example: string,
  ...signatures: Signature[]
): Definition {
  return { name, help, example, signatures };
}
