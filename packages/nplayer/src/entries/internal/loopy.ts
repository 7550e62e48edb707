// The graphs that twoplayer/loopy shares, and draws for the front ends. It is no public API.
export { arenaOf, graphOfArena } from '../../loopy/arena.js';
export { formsIn, graphOf, interned, type LoopyGame } from '../../loopy/game.js';
export {
  finiteVertices,
  type Graph,
  graphFrom,
  reversed,
  rootedAt,
  sumOf,
} from '../../loopy/graph.js';
export { checkPairs } from '../../loopy/order.js';
export { result } from '../../loopy/results.js';
export type { Verdict } from '../../loopy/retrograde.js';
export {
  areBestMoves,
  resultOrDraw,
  verdictsOfMoves,
  winningMovesOf,
  verdictFor,
} from '../../loopy/with-draws.js';
export { undominated } from '../../theory/dominated.js';
