/**
 * Games for any number of players, each with `parse` for its positions.
 *
 * @module nplayer/rulesets
 */
export type { BuiltInRuleset } from './rules/built-in.js';
export { clobber, type ClobberPosition } from './rules/clobber.js';
export { domineering, type Domineering, type DomineeringPosition } from './rules/domineering.js';
export { hackenbush, type HackenbushPosition } from './rules/hackenbush.js';
export { nim } from './rules/nim.js';
