import { checkPlayers } from '@coalition-games/core/internal/support';
import { type GraphDefinition, graphRuleset, type GraphPosition } from '../graph/index.js';
import type { BuiltInRuleset } from '../shared/built-in.js';
import { type BuiltInGame, listed } from '../shared/listing.js';

function taking(
  name: string,
  moves: GraphDefinition['moves'],
  hasLoops = false,
): (players: number) => BuiltInRuleset<GraphPosition> {
  return (players) =>
    graphRuleset(
      {
        name,
        players: checkPlayers(name, players),
        moves,
        isImpartial: true,
        isLocal: true,
        isChecked: false,
      },
      { playEnds: true, hasLoops },
    );
}

/**
 * Node Kayles: take a vertex of a graph, with all its neighbours.
 *
 * @example
 * ```ts
 * evaluate(nodeKayles, nodeKayles.parse('petersen')); // => *
 * ```
 */
export const nodeKayles: BuiltInGame<BuiltInRuleset<GraphPosition>> = listed(
  taking('nodeKayles', (graph, vertex) => {
    for (const other of graph.neighbours(vertex)) graph.remove(other);
    graph.remove(vertex).play();
  }),
  { title: 'Node Kayles', example: 'P7' },
);

/**
 * Arc Kayles: take an edge of a graph, with both its ends. A loop takes its one vertex.
 *
 * @example
 * ```ts
 * evaluate(arcKayles, arcKayles.parse('P4')); // => *2
 * ```
 */
export const arcKayles: BuiltInGame<BuiltInRuleset<GraphPosition>> = listed(
  taking(
    'arcKayles',
    (graph, vertex) => {
      for (const other of graph.neighbours(vertex))
        if (other >= vertex) graph.remove(vertex).remove(other).play();
    },
    true,
  ),
  { title: 'Arc Kayles', example: 'P6' },
);
