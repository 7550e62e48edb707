/**
 * Exact Conway values of two-player games.
 *
 * @module twoplayer
 */
export {
  GameError,
  LimitError,
  ParseError,
  releaseMemory,
  setLimits,
  toDot,
} from '@coalition-games/core';
export { toForm, toValue } from './conversion.js';
export { add, negate, subtract } from './group.js';
export { familyFromJSON, fromJSON, toJSON } from './json.js';
export { format, parse } from './notation.js';
export { nimber, number, toFraction } from './numbers.js';
export { birthday, compare, leq, type Outcome, outcome } from './order.js';
export { Value, value } from './value.js';
export { atomicWeight, hasAtomicWeight } from './analysis/atomic-weight.js';
export { companion } from './analysis/companion.js';
export { cool, heat, nortonProduct, overheat } from './analysis/heating.js';
export { ordinalSum } from './analysis/ordinal-sum.js';
export { isAllSmall, isInfinitesimal, isNumber } from './analysis/predicates.js';
export { reduced } from './analysis/reduced.js';
export {
  leftStop,
  mean,
  rightStop,
  temperature,
  thermograph,
  type Thermograph,
  type ThermographPoint,
} from './analysis/temperature.js';
export { bornBy, type ValueLattice } from './lattice.js';
export { smallerUpperBound } from './no-join.js';
export { evaluate, winningMovesFrom, winsFrom } from './evaluate.js';
export { Left, Right } from './players.js';
export type { Lattice, Ruleset } from '@coalition-games/core';
