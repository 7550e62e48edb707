// The graphs that twoplayer/loopy shares, and draws for the front ends. It is no public API.
export { arenaOf, graphOfArena } from '../../loopy/arena.js';
export {
  coloursOf,
  finiteVertices,
  type Graph,
  graphFrom,
  reversed,
  rootedAt,
} from '../../loopy/graph.js';
export { checkPairs } from '../../loopy/order.js';
export { BY_KNOWN_ARENA, BY_RETROGRADE_ANALYSIS } from '../../loopy/methods.js';
export { retrogradeOf } from '../../loopy/results.js';
export { undominated } from '../../theory/dominated.js';
