import { notAPosition, readGraph, writeGraph } from '@coalition-games/nplayer/internal/rules';
import type { BuiltInRuleset } from '@coalition-games/nplayer/rulesets';
import { Left, Right } from '../players.js';

/**
 * The unplayed vertices of a game of Snort.
 *
 * @example
 * ```ts
 * const graph: SnortPosition = snort.parse('L-.');
 * graph; // => { tints: [ 1, 0 ], edges: [ [ 0, 1 ] ] }
 * ```
 */
export interface SnortPosition {
  /** For each vertex, the only player who may take it, or 0 if both may. */
  readonly tints: readonly number[];
  /** Pairs of indices into `tints`. */
  readonly edges: readonly (readonly [number, number])[];
}

const SIGNS = '.lr';

/** The graph on some of the vertices, in their order. */
function restricted({ tints, edges }: SnortPosition, vertices: readonly number[]): SnortPosition {
  const numbers = new Array<number>(tints.length).fill(-1);
  vertices.forEach((vertex, k) => (numbers[vertex] = k));
  const kept: [number, number][] = [];
  for (const [a, b] of edges)
    if (numbers[a]! >= 0 && numbers[b]! >= 0) kept.push([numbers[a]!, numbers[b]!]);
  return { tints: vertices.map((vertex) => tints[vertex]!), edges: kept };
}

/** Taking a vertex tints its neighbours, and removes those that only the opponent could take. */
function take(graph: SnortPosition, vertex: number, player: number): SnortPosition {
  const tints = graph.tints.slice();
  for (const [a, b] of graph.edges)
    if (a === vertex || b === vertex) tints[a + b - vertex]! |= player;
  const left = [...tints.keys()].filter(
    (other) => other !== vertex && tints[other] !== (Left | Right),
  );
  return restricted({ tints, edges: graph.edges }, left);
}

/** An edge between two vertices of one tint has no effect, so it joins nothing. */
function components({ tints, edges }: SnortPosition): SnortPosition[] {
  const live = edges.filter(([a, b]) => tints[a] === 0 || tints[a] !== tints[b]);
  const leaders = [...tints.keys()];
  const find = (start: number): number => {
    let vertex = start;
    while (leaders[vertex] !== vertex) vertex = leaders[vertex]!;
    return vertex;
  };
  for (const [a, b] of live) leaders[find(b)] = find(a);
  const groups: (number[] | undefined)[] = [];
  for (const vertex of tints.keys()) (groups[find(vertex)] ??= []).push(vertex);
  return groups.flatMap((group) => (group ? [restricted({ tints, edges: live }, group)] : []));
}

function checked(graph: SnortPosition): SnortPosition {
  const { tints, edges } = Object(graph) as Partial<SnortPosition>;
  const isGraph =
    Array.isArray(tints) &&
    Array.isArray(edges) &&
    graph.tints.every((tint) => tint === 0 || tint === Left || tint === Right) &&
    graph.edges.every((edge) => edge[0] in tints && edge[1] in tints);
  if (isGraph) return graph;
  throw notAPosition('snort', graph);
}

/**
 * Snort: the players colour vertices, but never next to the other's colour.
 *
 * In text, `.` is a vertex and `-` an edge; `L` or `R` is a vertex that only that player may take.
 * `(-a;-b)` branches, a top-level `;` separates components, and `:A` names a vertex, to close cycles.
 *
 * @example
 * ```ts
 * evaluate(snort, snort.parse('.-.-.')); // => +-2
 * ```
 */
export const snort: BuiltInRuleset<SnortPosition> = Object.freeze<BuiltInRuleset<SnortPosition>>({
  players: 2,
  parse(text) {
    if (typeof text === 'string' && text.trim() === '') return { tints: [], edges: [] };
    const { vertices, edges } = readGraph(text, { edges: '-', vertices: SIGNS });
    return {
      tints: vertices.map((sign) => SIGNS.indexOf(sign)),
      edges: edges.map(([a, b]) => [a, b]),
    };
  },
  format: (graph) =>
    writeGraph({
      vertices: checked(graph).tints.map((tint) => SIGNS.charAt(tint).toUpperCase()),
      edges: graph.edges.map(([a, b]) => [a, b, '-']),
    }),
  key: (graph) => `${checked(graph).tints.join('')} ${graph.edges.join()}`,
  moves: (graph, player) =>
    graph.tints.flatMap((tint, vertex) =>
      tint === 0 || tint === player ? [take(graph, vertex, player)] : [],
    ),
  split: components,
  relabelings: ({ tints, edges }) => [
    {
      position: { tints: tints.map((tint) => tint && Left + Right - tint), edges },
      permutation: [Right, Left],
    },
  ],
});
