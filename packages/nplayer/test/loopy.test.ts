import * as finite from '@coalition-games/nplayer';
import { arbitraryGame } from '@coalition-games/nplayer/arbitraries';
import * as loopy from '@coalition-games/nplayer/loopy';
import fc from 'fast-check';

const SEEDED = { numRuns: 300 };
const RANK = { loss: 0, draw: 1, win: 2 };
const graphs = fc.array(
  fc.array(fc.uniqueArray(fc.nat(3), { maxLength: 2 }), { minLength: 3, maxLength: 3 }),
  { minLength: 4, maxLength: 4 },
);
const sides = fc.constantFrom(...finite.coalitions(3));
const rulesOf = (graph: number[][][]) => ({
  players: 3,
  key: Number,
  moves: (v: number, p: number) => graph[v][p - 1],
});
const gameOf = (graph: number[][][]) => loopy.gameOf(rulesOf(graph), 0);

/** The plain definition: a side wins if it can force the end within as many moves as there are states. */
function resultByRounds(C: finite.Coalition, graph: number[][][], first: number) {
  const forces = (isOurs: (p: number) => boolean) => {
    let won = graph.map(() => [false, false, false]);
    for (let round = 0; round <= 3 * graph.length; round++)
      won = graph.map((slots) =>
        slots.map((slot, k) => slot[isOurs(k + 1) ? 'some' : 'every']((v) => won[v][(k + 1) % 3])),
      );
    return won[0][first - 1];
  };
  return forces((p) => C.members.has(p))
    ? 'win'
    : forces((p) => !C.members.has(p))
      ? 'loss'
      : 'draw';
}

test('retrograde analysis agrees with the definition', () => {
  fc.assert(
    fc.property(sides, graphs, fc.integer({ min: 1, max: 3 }), (C, graph, p) => {
      expect(loopy.resultFrom(C, rulesOf(graph), 0, p)).toBe(resultByRounds(C, graph, p));
      expect(loopy.result(C, gameOf(graph), p)).toBe(resultByRounds(C, graph, p));
    }),
    SEEDED,
  );
});

test('Theorem 2 with cycles: if x <= y, then C does at least as well in y + g as in x + g', () => {
  fc.assert(
    fc.property(sides, graphs, graphs, graphs, (C, a, more, b) => {
      const better = a.map((slots, v) =>
        slots.map((slot, k) =>
          C.members.has(k + 1)
            ? [...new Set([...slot, ...more[v][k]])]
            : slot.filter((to) => !more[v][k].includes(to)),
        ),
      );
      const [x, y, g] = [a, better, b].map(gameOf);
      expect(loopy.leq(C, x, y)).toBe(true);
      for (const p of [1, 2, 3])
        expect(RANK[loopy.result(C, loopy.sum(x, g), p)]).toBeLessThanOrEqual(
          RANK[loopy.result(C, loopy.sum(y, g), p)],
        );
    }),
    SEEDED,
  );
});

test('the order is the greatest fixed point, and canonical forms tell its classes', () => {
  fc.assert(
    fc.property(sides, graphs, graphs, (C, a, b) => {
      let holds = a.map(() => b.map(() => true));
      for (let round = 0; round <= 16; round++)
        holds = a.map((xs) =>
          b.map((ys) =>
            xs.every((slot, k) =>
              C.members.has(k + 1)
                ? slot.every((u) => ys[k].some((v) => holds[u][v]))
                : ys[k].every((v) => slot.some((u) => holds[u][v])),
            ),
          ),
        );
      const [x, y] = [a, b].map(gameOf);
      expect(loopy.leq(C, x, y)).toBe(holds[0][0]);
      expect(loopy.equivalent(C, x, loopy.canonical(C, x))).toBe(true);
      expect(loopy.canonical(C, x) === loopy.canonical(C, y)).toBe(loopy.equivalent(C, x, y));
    }),
    SEEDED,
  );
});

test('without cycles, all is as for finite games', () => {
  const games = arbitraryGame({ players: 3 });
  fc.assert(
    fc.property(sides, games, games, (C, x, y) => {
      expect(loopy.compare(C, x, y)).toBe(finite.compare(C, x, y));
      expect(loopy.canonical(C, x).toGame()).toBe(finite.canonical(C, x));
      for (const convention of [
        'stuck-loses',
        'stuck-wins',
        'last-mover',
        'last-mover-loses',
      ] as const)
        expect(loopy.result(C, x, 1, { convention })).toBe(
          finite.wins(C, x, 1, { convention }) ? 'win' : 'loss',
        );
    }),
    SEEDED,
  );
});

test('text and JSON read back', () => {
  fc.assert(
    fc.property(graphs.map(gameOf), (x) => {
      expect(loopy.parse(loopy.format(x), 3)).toBe(x);
      expect(loopy.fromJSON(JSON.parse(JSON.stringify(loopy.toJSON(x))))).toBe(x);
    }),
    SEEDED,
  );
});
