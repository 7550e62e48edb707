/**
 * Game forms for any number of players: building, adding, reading, printing and storing them.
 * This package knows no order on games.
 *
 * @module core
 */
export { releaseMemory } from './engine/memory.js';
export { GameError, LimitError, ParseError } from './errors.js';
export { fold, followers } from './followers.js';
export { format } from './format.js';
export { formsBornBy } from './forms-born-by.js';
export { Game, game, zero } from './game.js';
export { familyFromJSON, fromJSON, toJSON } from './json.js';
export { type Limits, setLimits } from './limits.js';
export type { GameJSON } from './node-list.js';
export { parse } from './parse.js';
export { relabel } from './relabel.js';
export { sum } from './sum.js';
export type { FormatOptions, Style } from './text/spell.js';
export { type DotOptions, toDot } from './lattice/dot.js';
export type {
  EstimateOptions,
  Lattice,
  LogEstimate,
  SampleOptions,
  SizeEstimate,
} from './lattice/types.js';
export { gameOf } from './game-of.js';
export type { Relabeling, Ruleset, SearchOptions } from './search/ruleset.js';
