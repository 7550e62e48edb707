import { coalition } from '@coalition-games/nplayer';
import * as forms from '@coalition-games/nplayer/loopy';
import {
  add,
  compare,
  evaluate,
  format,
  isStopper,
  outcome,
  parse,
} from '@coalition-games/twoplayer/loopy';
import { foxAndGeese, gridGame } from '@coalition-games/twoplayer/rulesets';
import fc from 'fast-check';
import { withLimits } from '../../../test/support.js';

const SEEDED = { numRuns: 300 };
const graphs = fc.array(
  fc.array(fc.uniqueArray(fc.nat(3), { maxLength: 2 }), { minLength: 2, maxLength: 2 }),
  { minLength: 4, maxLength: 4 },
);
const rulesOf = (graph: number[][][]) => ({
  players: 2,
  key: Number,
  moves: (v: number, p: number) => graph[v][p - 1],
});
const valueOf = (graph: number[][][]) => evaluate(rulesOf(graph), 0);

/** How Left does in the sum, by plain play, for each starter: 0 is a loss, 1 a draw and 2 a win. */
function played(...summands: number[][][][]) {
  const sum = forms.sum(...summands.map((graph) => forms.gameOf(rulesOf(graph), 0)));
  return [1, 2].map((p) =>
    ['loss', 'draw', 'win'].indexOf(forms.result(coalition(2, [1]), sum, p)),
  );
}

test('no summand contradicts a comparison', () => {
  let ordered = 0;
  fc.assert(
    fc.property(
      graphs,
      graphs,
      fc.array(graphs, { minLength: 4, maxLength: 4 }),
      (a, b, summands) => {
        const found = compare(valueOf(a), valueOf(b));
        if (found === '||') return;
        ordered++;
        for (const g of summands) {
          const [x, y] = [played(a, g), played(b, g)];
          for (const k of [0, 1])
            expect({ '<': [-1, 0], '=': [0], '>': [0, 1] }[found]).toContain(
              Math.sign(x[k] - y[k]),
            );
        }
      },
    ),
    SEEDED,
  );
  expect(ordered).toBeGreaterThan(100);
});

const OUTCOMES = [
  ['R', 'PCheck', 'P'],
  ['NCheck', 'D', 'PHat'],
  ['N', 'NHat', 'L'],
];

test('the sum of values has the outcome of plain play', () => {
  fc.assert(
    fc.property(graphs, graphs, (a, b) => {
      const [first, second] = played(a, b);
      expect(outcome(add(valueOf(a), valueOf(b)))).toBe(OUTCOMES[first][second]);
    }),
    SEEDED,
  );
});

// The value is the one that CGSuite's own tests expect.
test('Fox and Geese', () => {
  const start = foxAndGeese.parse('o.......|........|........|.x.x.x.x|........|........');
  expect(evaluate(foxAndGeese, start)).toBe(parse('{4*|7/2}'));
});

test('text reads back', () => {
  fc.assert(
    fc.property(graphs.map(valueOf), (g) => {
      expect(compare(parse(format(g)), g)).toBe('=');
    }),
    SEEDED,
  );
});

test('two equal parts with cycles do not cancel', () => {
  const rules = gridGame({
    signs: 'sab',
    isStrip: true,
    isImpartial: true,
    reach: [[0, 1]],
    moves(row, cell) {
      const [second, third] = [1, 2].map((k) => row.next(cell, [0, k]));
      if ([cell, second, third].every((one) => row.at(one) === 's'))
        row.set(cell, 'a').set(second, '#').set(third, 'a').play();
      if (row.at(cell) !== 's') row.set(cell, row.at(cell) === 'a' ? 'b' : 'a').play();
    },
  });
  expect(evaluate(rules, 'sss')).toBe(parse('dud'));
});

// A vertex is one part, and a move may leave two. Only the whole graph is sure to see every cycle.
test.each([
  [true, 4],
  [false, 4],
  [false, 0],
])('no shortcut skips a cycle (impartial: %s, first turn: %i)', (isImpartial, firstTurn) => {
  const leaves = fc.array(fc.nat(3), { minLength: 1, maxLength: 2 });
  const moves = fc.array(
    fc.array(fc.array(leaves, { maxLength: 2 }), { minLength: 2, maxLength: 2 }),
    { minLength: 5, maxLength: 5 },
  );
  let drawn = 0;
  fc.assert(
    fc.property(moves, (table) => {
      const signs = 'abcde';
      const definition = {
        signs,
        isStrip: true as const,
        moves(row: any, cell: number, player: number) {
          const own = signs.indexOf(row.at(cell));
          const [middle, last] = [1, 2].map((k) => row.next(cell, [0, k]));
          for (const [a, b] of table[own][isImpartial ? 0 : player - 1]) {
            if (own < 4) row.set(cell, signs[a] ?? '#').play();
            else if (row.at(middle) === 'e' && row.at(last) === 'e')
              row
                .set(cell, signs[a] ?? '#')
                .set(middle, '#')
                .set(last, signs[b ?? a] ?? '#')
                .play();
          }
        },
      };
      const fast = gridGame({ ...definition, isImpartial, reach: [[0, 1]], isChecked: false });
      const sum = forms.gameOf(gridGame(definition), 'eee');
      const [first, second] = [1, 2].map((p) =>
        ['loss', 'draw', 'win'].indexOf(forms.result(coalition(2, [1]), sum, p)),
      );
      drawn += Number(first === 1);
      expect(outcome(withLimits({ firstTurn }, () => evaluate(fast, 'eee')))).toBe(
        OUTCOMES[first][second],
      );
    }),
    SEEDED,
  );
  expect(drawn).toBeGreaterThan(10);
});

test('equal stoppers are one object, and adding a number commutes with every sum', () => {
  const [x, minusX] = ['5/2', '-5/2'].map(parse);
  let stoppers = 0;
  fc.assert(
    fc.property(graphs.map(valueOf), graphs.map(valueOf), (g, h) => {
      expect(compare(add(add(g, x), add(h, minusX)), add(g, h))).toBe('=');
      if (!isStopper(g)) return;
      stoppers++;
      expect(parse(format(g))).toBe(g);
      expect(add(g, parse('^*'), parse('v*'))).toBe(g);
    }),
    SEEDED,
  );
  expect(stoppers).toBeGreaterThan(100);
});
