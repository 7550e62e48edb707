// Canonical forms of stoppers, after Siegel's "New results in loopy games".
import {
  type Graph,
  graphFrom,
  graphOf,
  interned,
  type LoopyGame,
  undominated,
} from '@coalition-games/nplayer/internal/loopy';
import { geqOnside } from './order.js';

/** Gives the canonical form of each vertex: dominated and reversible options go, and equal vertices are fused. */
export function canonicalStoppers(given: Graph): (vertex: number) => LoopyGame {
  const geq = geqOnside(given, given, true);
  const graph = given.map((slots) => [...slots]);
  graph.forEach((slots, vertex) => {
    for (const side of [0, 1]) {
      const isAsGood = (a: number, b: number): boolean => (side === 0 ? geq(a, b) : geq(b, a));
      const [pending, kept] = [[...slots[side]!], new Set<number>()];
      const bypassed = new Set<number>();
      for (const option of pending) {
        const reply = graph[option]![1 - side]!.find((next) => isAsGood(vertex, next));
        if (reply === undefined) kept.add(option);
        else if (!bypassed.has(reply)) pending.push(...graph[reply]![side]!);
        if (reply !== undefined) bypassed.add(reply);
      }
      slots[side] = undominated([...kept], (a, b) => isAsGood(b, a));
    }
  });
  const firstEqual = (vertex: number): number =>
    graph.findIndex((_, other) => geq(vertex, other) && geq(other, vertex));
  return (root) =>
    interned(
      graphFrom('canonical', firstEqual(root), (vertex) =>
        graph[vertex]!.map((options) => options.map(firstEqual)),
      )[0],
    );
}

/** One graph of some vertices, and of the games that their other options are known to equal. */
export function joined(
  graph: Graph,
  vertices: readonly number[],
  known: readonly (LoopyGame | undefined)[],
): number[][][] {
  const whole: number[][][] = vertices.map(() => []);
  const places = new Map<number | LoopyGame, number>(vertices.map((vertex, k) => [vertex, k]));
  const placeOf = (vertex: number): number => {
    const game = known[vertex];
    if (game && !places.has(game)) {
      const first = whole.length;
      places.set(game, first);
      for (const slots of graphOf('canonical', game))
        whole.push(slots.map((options) => options.map((next) => first + next)));
    }
    return places.get(game ?? vertex)!;
  };
  vertices.forEach(
    (vertex, k) => (whole[k] = graph[vertex]!.map((options) => [...new Set(options.map(placeOf))])),
  );
  return whole;
}
