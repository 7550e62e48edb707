/**
 * Cincotti's order ≤_C for any coalition C, and all that follows from it. Everything in core is
 * exported here too, so one import serves.
 *
 * @module nplayer
 */
export * from '@coalition-games/core';
export { lowerBound, upperBound } from './bounds.js';
export { canonical, canonicalSum, isCanonical, removeDominated } from './canonical.js';
export { Coalition, coalition, coalitions, complement } from './coalition.js';
export { explain } from './explain.js';
export type { Demand, Explanation } from './explanation.js';
export { join, meet } from './join.js';
export { compare, type Comparison, equivalent, leq } from './order.js';
export { winningMoves, wins } from './wins.js';
export { bornBy, type CoalitionLattice } from './lattice.js';
export { evaluate } from './evaluate.js';
export { winningMovesFrom, winsFrom } from './wins-from.js';
