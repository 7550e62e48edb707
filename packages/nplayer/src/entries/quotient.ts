/**
 * Quotients: the finite monoid that says who wins every sum of a game's positions, for any number of
 * players and any convention.
 *
 * @module nplayer/quotient
 */
export type { Periodicity } from '@coalition-games/rulesets';
export { quotient, quotientFrom } from '../quotient/of-games.js';
export { type HeapQuotient, heapQuotient, type HeapQuotientOptions } from '../quotient/of-heaps.js';
export type { QuotientOptions, QuotientOutcome } from '../quotient/question.js';
export type { Quotient } from '../quotient/result.js';

export { heapOutcomes, type HeapOutcomes } from '../quotient/heap-outcomes.js';
