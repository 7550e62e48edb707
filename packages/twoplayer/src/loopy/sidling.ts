// Finds the stopper that a game equals when endless play is Left's. It works from the ends of play up,
// one strongly connected component at a time. Each guess is proved before it is used.
import { coloursOf, type Graph, rootedAt } from '@coalition-games/nplayer/internal/judge';
import { geqOnside, StopperOrder } from './order.js';
import { canonicalForms, idOf } from './stoppers.js';
import {
  componentsOf,
  draftsFrom,
  graphOfTerm,
  isDraft,
  isStopperGraph,
  slotsOf,
  type Term,
  termOfGraph,
  Vertex,
} from './vertex.js';

/** How often the players may take turns in a guess, the vertices of one, and those of one that is folded. */
const [MOST_ROUNDS, LARGEST_GUESS, LARGEST_FOLDED] = [8, 1200, 24];

/** The moves among some drafts. */
function graphAmong(drafts: readonly Vertex[]): Graph {
  const places = new Map<Term, number>(drafts.map((draft, k) => [draft, k]));
  return drafts.map(({ slots }) =>
    slots.map((options) => options.flatMap((next) => places.get(next) ?? [])),
  );
}

/** A stopper above a draft: once Left has answered Right so many times among the drafts, it is `on`. */
function unrolled(drafts: readonly Vertex[], root: number, rounds: number): Term | undefined {
  const on = new Vertex();
  on.slots = [[on], []];
  const start = `${root} 0 ${rounds}`;
  const optionsOf = (state: string | Term): (string | Term)[][] => {
    const [vertex, last, left] = (state as string).split(' ').map(Number) as [
      number,
      number,
      number,
    ];
    return drafts[vertex]!.slots.map((options, side) => {
      const still = left - Number(side === 0 && last === 1);
      return options.map((next) =>
        !isDraft(next) ? next : still < 0 ? on : `${drafts.indexOf(next)} ${side} ${still}`,
      );
    });
  };
  const terms = draftsFrom([start], optionsOf, (state) =>
    typeof state === 'string' ? undefined : state,
  );
  return terms.size > LARGEST_GUESS ? undefined : terms.get(start);
}

/** The stoppers that come from sending all moves to one follower to another. So 1, 1/2, 1/4, … suggest `over`. */
function* foldsOf(stopper: Term): Generator<Term> {
  const followers = new Set([stopper]);
  for (const term of followers) {
    for (const next of slotsOf(term).flat()) followers.add(next);
    if (followers.size > LARGEST_FOLDED) return;
  }
  const [graph] = graphOfTerm(stopper);
  for (let from = 1; from < graph.length; from++) {
    for (const to of graph.keys()) {
      const moved = graph.map((slots) =>
        slots.map((options) => options.map((next) => (next === from ? to : next))),
      );
      const folded = rootedAt(moved, 0);
      if (to !== from && isStopperGraph(folded)) yield termOfGraph(folded);
    }
  }
}

/** The place of one of the drafts, with the stopper that it equals. */
function sidleOne(drafts: readonly Vertex[], order: StopperOrder): [number, Term] | undefined {
  for (let rounds = 0; rounds < MOST_ROUNDS; rounds++) {
    for (const [k, draft] of drafts.entries()) {
      const above = unrolled(drafts, k, rounds);
      if (!above) return undefined;
      const bound = onsideOf(above, order);
      if (order.geq(draft, bound)) return [k, bound];
      for (const guess of foldsOf(bound))
        if (order.geq(draft, guess) && geqOnside(guess, draft)) return [k, onsideOf(guess, order)];
    }
  }
  return undefined;
}

/** Merges the drafts that unroll to the same tree. */
function merged(root: Term): Term {
  const [graph, terms] = graphOfTerm(root, (term) => !isDraft(term));
  const colours = coloursOf(
    graph,
    terms.map((term) => (isDraft(term) ? '' : String(idOf(term)))),
  );
  const vertexOf = new Map(colours.map((colour, vertex) => [colour, vertex]));
  return draftsFrom(
    [colours[0]!],
    (colour) =>
      graph[vertexOf.get(colour)!]!.map((options) => options.map((next) => colours[next]!)),
    (colour) => [terms[vertexOf.get(colour)!]!].find((term) => !isDraft(term)),
  ).get(colours[0]!)!;
}

/** The canonical stopper that is the onside of a game. If none is found, a draft with the same onside. */
export function onsideOf(root: Term, order = new StopperOrder()): Term {
  const onsides = new Map<Term, Term>();
  for (const unsolved of componentsOf(root)) {
    while (unsolved.length > 0) {
      // The order remembers drafts, so each attempt gets new ones.
      const copies = draftsFrom<Term>(unsolved, slotsOf, (term) =>
        isDraft(term) ? onsides.get(term) : term,
      );
      const drafts = unsolved.map((vertex) => copies.get(vertex) as Vertex);
      const isOverStoppers = [...copies.values()].filter(isDraft).length === drafts.length;
      const isStopper = isOverStoppers && isStopperGraph(graphAmong(drafts));
      const found = isOverStoppers && !isStopper ? sidleOne(drafts, order) : undefined;
      if (found) onsides.set(unsolved.splice(found[0], 1)[0]!, found[1]);
      else {
        const terms = isStopper ? canonicalForms(drafts, order) : drafts;
        unsolved.splice(0).forEach((vertex, k) => onsides.set(vertex, terms[k]!));
      }
    }
  }
  const onside = onsides.get(root) ?? root;
  return isDraft(onside) ? merged(onside) : onside;
}
