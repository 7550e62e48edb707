// The table of functions, for front ends that put their own questions.
import { Value } from '@coalition-games/twoplayer';
import { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import * as loopy from '@coalition-games/twoplayer/loopy';
import { FIRST_SETTINGS, type Settings } from './context.js';
import { apply } from './functions/table.js';
import { bare } from './things/reduced.js';
import type { Thing } from './things/thing.js';

/** Gives a way to call any function under some settings. Canonical forms come out bare. */
export function asker(
  settings: Partial<Settings>,
  judge = new ConwayJudge(),
): (name: string, ...args: Thing[]) => Thing {
  const context = {
    ...FIRST_SETTINGS,
    ...settings,
    judge,
    rulesets: new Map(),
    compiled: new Map(),
    purposes: [],
  };
  return (name, ...args) => bare([apply(name, args, context)])[0][0]!;
}

type Fact = Value | string | bigint | null;

/** What is always told of a value, by the names of the functions. Null is a fact that does not exist. */
export function factsOf(g: Value | loopy.LoopyValue): Record<string, Fact> {
  const ask = asker({});
  const factOf = (name: string): Fact =>
    g instanceof Value && (name !== 'atomicWeight' || ask('hasAtomicWeight', g) === true)
      ? (ask(name, g) as Fact)
      : null;
  const names = ['birthday', 'leftStop', 'rightStop', 'mean', 'temperature', 'atomicWeight'];
  return {
    value: g instanceof Value ? g : g.toString(),
    outcome: g instanceof Value ? factOf('outcome') : loopy.outcome(g),
    ...Object.fromEntries(names.map((name) => [name, factOf(name)])),
  };
}
