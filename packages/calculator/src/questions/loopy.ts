// Values with cycles. A finite result goes back to being a plain value.
import * as loopy from '@coalition-games/twoplayer/loopy';
import type { AnyValue } from '../things/position.js';
import { define, type Definition, takes } from './define.js';
import { ANY_VALUE, TEXT } from './types.js';

export const resultOf = (g: loopy.LoopyValue): AnyValue => g.toValue() ?? (g as AnyValue);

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
    takes([ANY_VALUE], (_, g) => resultOf(loopy.onside(g))),
  ),
  define(
    'offside',
    'The same if it is a win for Right',
    'offside(dud)',
    takes([ANY_VALUE], (_, g) => resultOf(loopy.offside(g))),
  ),
  define(
    'upsum',
    'The onside of a sum',
    'upsum(over, under)',
    takes([ANY_VALUE, ANY_VALUE], (_, g, h) => resultOf(loopy.upsum(g, h))),
  ),
  define(
    'downsum',
    'The offside of a sum',
    'downsum(over, under)',
    takes([ANY_VALUE, ANY_VALUE], (_, g, h) => resultOf(loopy.downsum(g, h))),
  ),
  define(
    'degree',
    'The degree of loopiness',
    'degree(upon)',
    takes([ANY_VALUE], (_, g) => resultOf(loopy.degree(g))),
  ),
  define(
    'isStopper',
    'Whether a value equals a game in which play by turns always ends',
    'isStopper(over)',
    takes([ANY_VALUE], (_, g) => loopy.isStopper(g)),
  ),
];
