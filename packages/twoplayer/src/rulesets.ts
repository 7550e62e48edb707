/**
 * Two-player games, each with `parse` for its positions. They also work with nplayer's functions.
 *
 * @module twoplayer/rulesets
 */
export { clobber, domineering, hackenbush, nim } from './rules/shared.js';
export { snort, type SnortPosition } from './rules/snort.js';
export { toadsAndFrogs, topplingDominoes } from './rules/strips.js';
