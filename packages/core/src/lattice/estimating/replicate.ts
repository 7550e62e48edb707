// One run of the estimator, which counts the down-sets of a poset level by level.
import { Random } from '../../support/random.js';
import { ADDABLE, Particles, REMOVABLE } from './particles.js';
import type { Covers } from '../down-sets.js';

/** All that one run of the estimator depends on. It is plain data, so a worker can be sent it. */
export interface Plan {
  readonly poset: Covers;
  readonly seed: number;
  readonly population: number;
  /** Add-one, remove-one moves for each particle on each level. */
  readonly moves: number;
}

/** Levels that a particle climbs between resamplings, while its words are in the processor's cache. */
const STAGE = 8;

/** Systematic resampling. Survivors stay in place, and extra copies go where others died. */
function resample(particles: Particles, weights: Float64Array, sum: number, random: Random): void {
  const extra: number[] = [];
  const free: number[] = [];
  let [reach, drawn] = [random.uniform(), 0];
  weights.forEach((weight, particle) => {
    reach += (weight * weights.length) / sum;
    const upTo =
      particle === weights.length - 1
        ? weights.length
        : Math.min(Math.floor(reach), weights.length);
    if (upTo === drawn) free.push(particle);
    for (let copy = drawn + 1; copy < upTo; copy++) extra.push(particle);
    drawn = upTo;
  });
  extra.forEach((particle, k) => {
    particles.copy(particle, free[k]!);
  });
}

/**
 * One run of sequential Monte Carlo over rank. It gives the natural logarithm of an unbiased
 * estimate for each level, and yields the fraction done as it goes.
 *
 * Between levels k and k + 1 the particles walk up and down at random, which keeps the edge that
 * they last used uniform. With a ways up and r ways down from a particle on level k + 1, that level
 * has E_k · mean(1/r) elements and E_{k+1} = E_k · mean(a/r) edges above it.
 */
export function* replicate(plan: Plan, index: number): Generator<number, Float64Array> {
  const { poset, population, moves } = plan;
  const random = new Random(plan.seed, index, -1);
  const particles = new Particles(poset, population);
  const levels = new Float64Array(poset.size + 1);
  const weights = new Float64Array(population);
  let logEdges = Math.log(particles.frontier(0, ADDABLE));
  for (let first = 1; first <= poset.size; first += STAGE) {
    const end = Math.min(first + STAGE, poset.size + 1);
    for (let particle = 0; particle < population; particle++) {
      let weight = 1;
      for (let level = first; level < end; level++) {
        for (let flips = 0; flips <= 2 * moves; flips++)
          particles.flip(particle, flips & 1, random);
        weight /= particles.frontier(particle, REMOVABLE);
        levels[level]! += weight;
        weight *= particles.frontier(particle, ADDABLE);
      }
      weights[particle] = weight;
      if (particle % 64 === 63)
        yield (first - 1 + ((end - first) * particle) / population) / poset.size;
    }
    for (let level = first; level < end; level++)
      levels[level] = logEdges + Math.log(levels[level]! / population);
    if (end > poset.size) break;
    const sum = weights.reduce((a, b) => a + b);
    logEdges += Math.log(sum / population);
    resample(particles, weights, sum, random);
    yield (end - 1) / poset.size;
  }
  return levels;
}
