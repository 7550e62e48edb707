// Col, Snort and the Kayles games are placement games on any graph.
import type { Packed } from '@coalition-games/core/internal/search';
import { limits } from '@coalition-games/core/internal/support';
import type { Edges } from '../graph/board.js';
import { MOST_MOVES, Placement } from './placement.js';

/** A move on a graph. It is legal while no move has blocked one of its vertices for its player. */
export interface GraphMove {
  /** Who may play it, as the sum of 2^(p − 1) over those players p. */
  readonly players: number;
  /** It takes these vertices from everybody. */
  readonly vertices: readonly number[];
  /** It takes their neighbours from these players. */
  readonly barred: number;
}

/** Boards of one or two rows are thin, and so are trees. */
export const areThin = (cells: number, links: number): boolean => links < 1.5 * cells;

/** The last graph is kept, so that the questions about one position share a table. */
let last: { readonly key: string; readonly packed: Packed } | undefined;

export function packGraph(
  players: number,
  cells: number,
  edges: Edges,
  listMoves: () => readonly GraphMove[],
): Packed | undefined {
  const moves = cells > limits.unpackedCells ? listMoves() : undefined;
  if (!moves || moves.length > MOST_MOVES) return undefined;
  const key = JSON.stringify([players, edges, moves]);
  if (last?.key === key) return last.packed;
  const movesAt: number[][] = [];
  const neighbours: number[][] = [];
  moves.forEach(({ vertices }, k) => {
    for (const vertex of vertices) (movesAt[vertex] ??= []).push(k);
  });
  for (const [a, b] of edges) {
    (neighbours[a] ??= []).push(b);
    (neighbours[b] ??= []).push(a);
  }
  const at = (vertex: number): number[] => movesAt[vertex] ?? [];
  const bitboard = new Placement(
    players,
    moves.map(({ players: owners, vertices, barred }) => ({
      players: owners,
      excluded: vertices.flatMap((vertex) => [
        ...at(vertex),
        ...(neighbours[vertex] ?? []).flatMap(at).filter((k) => moves[k]!.players & barred),
      ]),
    })),
  );
  const isThin = areThin(cells, edges.length || moves.length);
  last = { key, packed: { bitboard, words: bitboard.wordsOf(() => true), isThin } };
  return last.packed;
}

/** For each player in turn, a move at each vertex whose mark allows it. */
export function colourings(
  players: number,
  marks: readonly number[],
  allows: (mark: number, player: number) => boolean,
  barredBy: (own: number) => number,
): GraphMove[] {
  return Array.from({ length: players }, (_, k) =>
    marks.flatMap((mark, vertex) =>
      allows(mark, k + 1)
        ? [{ players: 1 << k, vertices: [vertex], barred: barredBy(1 << k) }]
        : [],
    ),
  ).flat();
}
