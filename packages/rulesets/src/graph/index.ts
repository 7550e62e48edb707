import { type Claim, ClaimChecker, dice } from '@coalition-games/core/internal/search';
import {
  checkChoice,
  checkFunction,
  checkOptions,
  checkPlayers,
} from '@coalition-games/core/internal/support';
import {
  builtIn,
  type BuiltInRuleset,
  type Definition,
  exchangesOf,
  impartiality,
  isListOf,
  isUpTo,
  notAPosition,
} from '../shared/built-in.js';
import { type GraphMove, packGraph } from '../placement/on-graphs.js';
import { checkCells } from '../shared/grid-text.js';
import { type Decoder, throughView } from '../shared/through-view.js';
import { MutableGraph, type Edges, type GraphBoard } from './board.js';
import { Marks } from './marks.js';
import { type GraphRules, GraphView, load, positionOn } from './view.js';

/**
 * A graph of a {@link graphGame}: the mark of each vertex, and the edges as pairs of their places.
 *
 * @example
 * ```ts
 * const path: GraphPosition = nodeKayles.parse('P2');
 * path; // => { marks: [ 0, 0 ], edges: [ [ 0, 1 ] ] }
 * ```
 */
export type GraphPosition<Field extends string = 'marks'> = Readonly<
  Record<Field, readonly number[]>
> & {
  /** Pairs of places among the marks. */
  readonly edges: readonly (readonly [number, number])[];
};

/**
 * The rules of a {@link graphGame}. The moves must not depend on how the vertices are numbered.
 *
 * @example
 * ```ts
 * const cutting: GraphDefinition = {
 *   moves: (graph, v) => graph.neighbours(v).forEach((w) => graph.cut(v, w).play()),
 *   isLocal: true,
 * };
 * const rules = graphGame(cutting);
 * evaluate(rules, rules.parse('K3')); // => *
 * ```
 */
export interface GraphDefinition<Field extends string = 'marks'> {
  /** For messages. */
  readonly name?: string;
  /** The default is 2. */
  readonly players?: number;
  /** What a mark other than 0 is: one player, or a set of them as the sum of 2^(p − 1). The default is `"none"`. */
  readonly marks?: 'none' | 'player' | 'players';
  /** The name under which a position has its marks. The default is `"marks"`. */
  readonly field?: Field;
  /** Plays each move of a player that starts from a vertex. */
  readonly moves: (graph: GraphBoard, vertex: number, player: number) => unknown;
  /** All players have the same moves. For two players, values are then found by a search for nimbers. */
  readonly isImpartial?: boolean;
  /** Components are played apart. */
  readonly isLocal?: boolean;
  /** Whether an edge between these marks, the lesser first, can never matter again. */
  readonly apart?: (a: number, b: number) => boolean;
  /** The players change roles when their marks do. */
  readonly isFair?: boolean;
  /** `false` skips the test of the claims against `moves`, which comes before each search. */
  readonly isChecked?: boolean;
}

function* smallGraphs<P>({ greatestMark, positionOf }: GraphRules<P>): Generator<P> {
  const roll = dice();
  for (let size = 1; size <= 7; size++) {
    for (let k = 0; k < 8 * size; k++) {
      const vertices = [...Array(size).keys()];
      const pairs = vertices.flatMap((b) => vertices.slice(0, b).map((a) => [a, b] as const));
      yield positionOf(
        vertices.map(() => (roll(2) === 0 ? 0 : roll(greatestMark + 1))),
        pairs.filter(() => roll(4) <= k % 3),
      );
    }
  }
}

/**
 * A whole ruleset from the moves of a game on a graph. It reads graphs in all the usual ways, and
 * isomorphic ones are searched once.
 *
 * @throws `GameError` that names a position, when a search finds a claim to be wrong.
 *
 * @example
 * ```ts
 * const evenRemoval = graphGame({
 *   moves: (graph, v) => graph.neighbours(v).length % 2 === 0 && graph.remove(v).play(),
 *   isImpartial: true,
 *   isLocal: true,
 * });
 * evaluate(evenRemoval, evenRemoval.parse('C5')); // => *
 * ```
 */
export function graphGame<Field extends string = 'marks'>(
  definition: GraphDefinition<Field>,
): BuiltInRuleset<GraphPosition<Field>> {
  return graphRuleset(definition, {});
}

export interface BuiltInKnowledge {
  /** For a placement game, all the moves that can ever be played. Its play always ends. */
  readonly placements?: (marks: readonly number[], edges: Edges) => GraphMove[];
  readonly hasLoops?: boolean;
}

/** The same for a built-in game, which may know more. */
export function graphRuleset<Field extends string = 'marks'>(
  definition: GraphDefinition<Field>,
  { placements, hasLoops = false }: BuiltInKnowledge,
): BuiltInRuleset<GraphPosition<Field>> {
  type P = GraphPosition<Field>;
  checkOptions(
    'graphGame',
    definition,
    'name players marks field moves isImpartial isLocal apart isFair isChecked'.split(' '),
  );
  const {
    name = 'graphGame',
    field = 'marks' as Field,
    moves,
    apart,
    isImpartial = false,
    isLocal = false,
    isChecked = true,
  } = definition;
  const players = checkPlayers(name, definition.players ?? 2);
  checkFunction(name, 'moves', moves);
  if (apart !== undefined) checkFunction(name, 'apart', apart);
  const marks = new Marks(
    players,
    checkChoice(name, 'marks', definition.marks ?? 'none', ['none', 'player', 'players'] as const),
    hasLoops,
  );
  const rules: GraphRules<P> = {
    name,
    greatestMark: marks.greatest,
    moves: isImpartial ? (graph, vertex) => moves(graph, vertex, 1) : moves,
    apart,
    isLocal,
    hasLoops,
    renamings: (definition.isFair ? exchangesOf(players) : []).map((permutation) => ({
      permutation,
      mark: (mark) => marks.renamed(mark, permutation),
    })),
    graphOf: (graph) => [graph[field], graph.edges],
    positionOf: (own: number[], edges: Edges) => ({ [field]: own, edges }) as P,
  };
  const through = (own: Partial<GraphRules<P>>): Decoder<P> =>
    throughView(name, (budget) => new GraphView({ ...rules, ...own }, budget));
  const makeView = (budget: ConstructorParameters<typeof GraphView>[1]): GraphView<P> =>
    new GraphView(rules, budget);
  const relabelings = (graph: P): { position: P; permutation: readonly number[] }[] =>
    rules.renamings.map(({ permutation, mark }) => ({
      position: rules.positionOf(graph[field].map(mark), graph.edges),
      permutation,
    }));

  const forEachMove = (
    own: typeof moves,
    graph: P,
    player: number,
    visit: (move: P) => void,
  ): void => {
    const board = load(new MutableGraph(name, marks.greatest), rules, graph);
    const onPlay = (): void => {
      visit(positionOn(rules, board, graph.edges));
    };
    for (let vertex = 0; vertex < board.size; vertex++) board.movesAt(own, vertex, player, onPlay);
  };
  const plainMoves = (graph: P, player: number): P[] => {
    const found: P[] = [];
    forEachMove(moves, graph, player, (move) => found.push(move));
    return found;
  };

  const [renumbered, split] = [through({ apart: undefined, isLocal: false }), through({}).parts];
  const claims: Claim<P>[] = [
    ...(isImpartial ? [impartiality(plainMoves)] : []),
    { name: 'the claim that the numbers of vertices do not matter', parts: renumbered.parts },
    ...(apart ? [{ name: 'apart', parts: through({ isLocal: false }).parts }] : []),
    ...(isLocal ? [{ name: 'isLocal', parts: split }] : []),
    ...rules.renamings.map(({ permutation }, k) => ({
      name: 'isFair',
      parts: (graph: P) => [relabelings(graph)[k]!.position],
      permutation,
    })),
    { name: 'the claim that twin vertices have the same moves', ...renumbered },
  ];

  const game: Definition<P> = {
    name,
    players,
    check(graph) {
      const { [field]: own, edges } = Object(graph) as Record<string, unknown>;
      const isEdge = (edge: unknown): boolean =>
        isListOf(edge, isUpTo((own as number[]).length - 1)) && edge.length === 2;
      if (!isListOf(own, isUpTo(marks.greatest)) || !isListOf(edges, isEdge))
        throw notAPosition(name, graph);
      checkCells(name, own.length);
    },
    verify: isChecked
      ? (start) => {
          checker.verify(start);
        }
      : undefined,
    bytes: (graph) => 160 + 12 * graph[field].length + 88 * graph.edges.length,
    parse: (text) => rules.positionOf(...marks.read(text)),
    format: (graph) => marks.write(graph[field], graph.edges),
    key: (graph) => `${graph[field].join()} ${graph.edges.join()}`,
    forEachMove(graph, player, visit) {
      forEachMove(rules.moves, graph, player, visit);
    },
    split,
    relabelings,
    viewMaker: () => makeView,
    pack:
      placements &&
      ((graph) =>
        packGraph(players, graph[field].length, graph.edges, () =>
          placements(graph[field], graph.edges),
        )),
    shortcuts: isImpartial ? { isImpartial, playEnds: placements !== undefined } : undefined,
  };
  const checker = new ClaimChecker({
    ...game,
    moves: plainMoves,
    claimsAt: () => claims,
    examples: () => smallGraphs(rules),
    *smaller(graph) {
      const board = load(new MutableGraph(name, marks.greatest), rules, graph);
      for (let vertex = 0; vertex < board.size; vertex++) {
        yield positionOn(rules, board.remove(vertex), graph.edges);
        board.undo();
      }
    },
  });
  return builtIn(game);
}
