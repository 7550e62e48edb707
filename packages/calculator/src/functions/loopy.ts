// Values with cycles. A finite result goes back to being a plain value.
import { checkPlayer } from '@coalition-games/core/internal/support';
import type { Verdict } from '@coalition-games/nplayer/internal/loopy';
import { valueWithCycles } from '@coalition-games/twoplayer/internal/loopy';
import * as loopy from '@coalition-games/twoplayer/loopy';
import { checkValues } from '../context.js';
import { Position } from '../things/position.js';
import { define, type Definition, type Result, type Signature, takes } from './define.js';
import { made, many, PLAYER, TEXT, type Type, VALUE } from './types.js';

export const LOOPY_VALUE = made('loopy');

const ANY: Type<Parameters<typeof loopy.format>[0]> = {
  name: 'value',
  accepts: (thing, context) => LOOPY_VALUE.accepts(thing, context) || VALUE.accepts(thing, context),
  convert(thing, context) {
    if (LOOPY_VALUE.accepts(thing, context)) return LOOPY_VALUE.convert(thing, context).value;
    if (!(thing instanceof Position)) return VALUE.convert(thing, context);
    checkValues(context);
    return valueWithCycles(context.judge, thing.parts);
  },
};

/** A value that is compared or played, which is sound only in normal play. */
const PLAYED: typeof ANY = {
  ...ANY,
  convert(thing, context) {
    checkValues(context);
    return ANY.convert(thing, context);
  },
};

const resultOf = (value: loopy.LoopyValue): Result => value.toValue() ?? { kind: 'loopy', value };

function winsOf(g: Parameters<typeof loopy.negate>[0], starter: number): Verdict {
  const found = loopy.outcome(checkPlayer('wins', starter, 2) === 1 ? g : loopy.negate(g));
  return ['PHat', 'D', 'NCheck'].includes(found) ? 'draw' : ['L', 'NHat', 'N'].includes(found);
}

/** What functions of finite values do when they meet a cycle. */
export const WITH_CYCLES: ReadonlyMap<string, Signature> = new Map([
  ['evaluate', takes([ANY], (_, g) => resultOf(loopy.add(g)))],
  ['add', takes([many(ANY)], (_, gs) => resultOf(loopy.add(...gs)))],
  ['negate', takes([ANY], (_, g) => resultOf(loopy.negate(g)))],
  ['compare', takes([PLAYED, PLAYED], (_, g, h) => loopy.compare(g, h))],
  ['leq', takes([PLAYED, PLAYED], (_, g, h) => ['<', '='].includes(loopy.compare(g, h)))],
  ['equivalent', takes([PLAYED, PLAYED], (_, g, h) => loopy.compare(g, h) === '=')],
  ['wins', takes([PLAYED, PLAYER], (_, g, starter) => winsOf(g, starter))],
  ['outcome', takes([PLAYED], (_, g) => loopy.outcome(g))],
]);

export const LOOPY: readonly Definition[] = [
  define(
    'loopy',
    'A value with cycles, from text in which positions have names',
    'loopy("a{b{|a}|}")',
    takes([TEXT], (_, text) => resultOf(loopy.parse(text))),
  ),
  define(
    'onside',
    'The stopper that a value equals if endless play is a win for Left',
    'onside(dud)',
    takes([ANY], (_, g) => resultOf(loopy.onside(g))),
  ),
  define(
    'offside',
    'The same if it is a win for Right',
    'offside(dud)',
    takes([ANY], (_, g) => resultOf(loopy.offside(g))),
  ),
  define(
    'upsum',
    'The onside of a sum',
    'upsum(over, under)',
    takes([ANY, ANY], (_, g, h) => resultOf(loopy.upsum(g, h))),
  ),
  define(
    'downsum',
    'The offside of a sum',
    'downsum(over, under)',
    takes([ANY, ANY], (_, g, h) => resultOf(loopy.downsum(g, h))),
  ),
  define(
    'degree',
    'The degree of loopiness',
    'degree(upon)',
    takes([ANY], (_, g) => resultOf(loopy.degree(g))),
  ),
  define(
    'isStopper',
    'Whether a value equals a game in which play by turns always ends',
    'isStopper(over)',
    takes([ANY], (_, g) => loopy.isStopper(g)),
  ),
];
