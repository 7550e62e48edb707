// What a ruleset claims beyond its moves is tested, and slips in its moves are refused.
import { gameOf, type Ruleset } from '@coalition-games/nplayer';
import { DIAGONAL, graphGame, gridGame, ORTHOGONAL } from '@coalition-games/nplayer/rulesets';
import { catalogue } from '@coalition-games/rulesets';
import * as two from '@coalition-games/twoplayer';
import * as loopy from '@coalition-games/twoplayer/loopy';
import fc from 'fast-check';
import { positionTexts } from './positions.js';

const valueOf = (rules: any, text: string) => String(loopy.evaluate(rules, rules.parse(text)));

function jump(board: any, cell: number, player: number) {
  for (const step of board.at(cell) === ' xo'[player] ? DIAGONAL : []) {
    const over = board.next(cell, step);
    const to = board.next(over, step);
    if (board.at(over) === ' ox'[player] && board.at(to) === '.')
      board.set(to, board.at(cell)).set(cell, '.').set(over, '.').play();
  }
}

function king(board: any, cell: number, player: number) {
  for (const step of board.at(cell) === ' xo'[player] ? [...ORTHOGONAL, ...DIAGONAL] : [])
    if (board.at(board.next(cell, step)) === '.')
      board.set(board.next(cell, step), board.at(cell)).set(cell, '.').play();
}

/** No small board has room for it. */
function leap(board: any, cell: number) {
  const to = board.next(cell, [0, 19]);
  if (board.at(cell) === 'x' && board.at(to) === '.') board.set(cell, '#').set(to, 'o').play();
}

test.each([
  [jump, 'x##|#o#|##.', DIAGONAL, '1'],
  [king, 'x#|#.', [...ORTHOGONAL, ...DIAGONAL], 'on'],
  [leap, `x${'#'.repeat(18)}.`, [[0, 19]], '*'],
])(
  'a wrong reach is refused, and the right one gives the value (%#)',
  (moves, text, reach: any, value) => {
    expect(() => valueOf(gridGame({ signs: '.xo', moves, reach: ORTHOGONAL }), text)).toThrow(
      'the reach is wrong',
    );
    expect(valueOf(gridGame({ signs: '.xo', moves, reach }), text)).toBe(value);
  },
);

test('a fault is found on a large, lively board, and in a follower', () => {
  const moves = (board: any, cell: number) => {
    leap(board, cell);
    if (board.at(cell) === 'o') board.set(cell, 'x').play();
    if (board.at(cell) === '.') board.set(cell, '#').play();
  };
  for (const first of 'xo') {
    const rules = gridGame({ signs: '.xo', moves, reach: ORTHOGONAL });
    expect(() => valueOf(rules, `${first.repeat(3)}......#........#....`)).toThrow(
      'the reach is wrong',
    );
    expect(() => valueOf(rules, '.')).toThrow('the reach is wrong');
  }
});

test('a token that jumps to any vertex is not local', () => {
  const moves = (graph: any, v: number, player: number) => {
    for (let w = 0; w < graph.size && graph.at(v) === player; w++)
      if (graph.at(w) === 0) graph.set(v, 0).set(w, player).play();
  };
  expect(() => valueOf(graphGame({ marks: 'player', moves, isLocal: true }), 'L;.')).toThrow(
    'isLocal is wrong',
  );
  expect(valueOf(graphGame({ marks: 'player', moves }), 'L;.')).toBe('on');
});

test('isImpartial is refused where the players differ, and not where only their signs do', () => {
  const own = (board: any, cell: number, player: number) =>
    board.at(cell) === ' xo'[player] && board.set(cell, '#').play();
  const paint = (board: any, cell: number, player: number) =>
    board.at(cell) === '.' && board.set(cell, ' xo'[player]).play();
  expect(() => valueOf(gridGame({ signs: '.xo', moves: own, isImpartial: true }), 'x')).toThrow(
    'isImpartial',
  );
  expect(valueOf(gridGame({ signs: '.xo', moves: paint, isImpartial: true }), '...')).toBe('*');
  const taking = (graph: any, v: number, player: number) => player === 3 || graph.remove(v).play();
  const rules = graphGame({ players: 3, moves: taking, isImpartial: true });
  expect(() => gameOf(rules, rules.parse('P2'))).toThrow('isImpartial');
});

describe('a plain ruleset', () => {
  /** Left knocks down one pin, and Right two that stand together. */
  const pins: Ruleset<string> = {
    players: 2,
    key: String,
    *moves(row, p) {
      for (let at = 0; at + p <= row.length; at++)
        if (row.startsWith('I'.repeat(p), at)) yield `${row.slice(0, at)} ${row.slice(at + p)}`;
    },
  };

  test.each<[Partial<Ruleset<string>>, string]>([
    [{ split: (row) => Array.from(row) }, 'split is wrong'],
    [{ split: (row) => row.split(' ').slice(0, 2) }, 'split is wrong'],
    [{ normalize: (row) => row.replaceAll(' ', '') }, 'normalize is wrong'],
    [
      { relabelings: (position) => [{ position, permutation: [2, 1] }] },
      'relabelings, with the permutation [2, 1], is wrong',
    ],
  ])('is refused with a wrong speed-up, unless it opts out (%#)', (claim, message) => {
    expect(() => two.evaluate({ ...pins, ...claim }, 'I'.repeat(12))).toThrow(message);
    expect(() => two.evaluate({ ...pins, ...claim, isChecked: false }, 'IIII')).not.toThrow();
  });

  test.each<Partial<Ruleset<string>>>([
    { split: (row) => row.split(' ') },
    { split: (row) => (row.length % 2 ? [row] : row.split(' ')) },
    { normalize: (row) => Array.from(row).reverse().join('') },
    { normalize: (row) => row.replace(/^I$|(?<= )I(?= )/, ' I ').trim() },
    { relabelings: (row) => [{ position: ` ${row}`, permutation: [1, 2] }] },
  ])('passes with a right one, however its keys differ (%#)', (claim) => {
    for (const row of ['I', 'II I', 'IIIIIIIII'])
      expect(gameOf({ ...pins, ...claim }, row)).toBe(gameOf(pins, row));
  });
});

test.each(
  catalogue
    .filter(({ hasCycles }) => !hasCycles)
    .map((game) => [game.name, game.rulesFor(2)] as const),
)('the speed-ups of %s pass as those of a plain ruleset', (name, rules) => {
  const plain = {
    ...rules,
    moves: (position: unknown, player: number) => rules.moves(position, player),
  };
  fc.assert(
    fc.property(
      positionTexts(2)[name],
      (text) => gameOf(plain, rules.parse(text)) === gameOf(rules, rules.parse(text)),
    ),
    { numRuns: 10 },
  );
});

test.each<[any, string]>([
  [
    function* (board: any, cell: number) {
      yield board.set(cell, '#');
    },
    'it cannot be a generator',
  ],
  [async () => undefined, 'be async'],
  [() => ['#.'], 'or return positions'],
  [(board: any, cell: number) => board.next(cell, 0, 1), 'write board.next(cell, [0, 1])'],
  [(board: any, cell: number) => board.next(cell), 'write board.next(cell, [0, 1])'],
  [(board: any, cell: number) => board.next(cell, [1]), 'write board.next(cell, [0, 1])'],
  [(board: any) => board.at(0, 1), 'at takes one cell'],
  [(board: any) => board.at([0, 1]), 'at takes one cell'],
])('a slip in the moves of a grid game says what to write (%#)', (moves, advice) => {
  expect(() => valueOf(gridGame({ signs: '.', moves }), '..')).toThrow(advice);
});

test.each<[any, string]>([
  [
    function* (graph: any, v: number) {
      yield graph.remove(v);
    },
    'graph.remove(vertex).play()',
  ],
  [(graph: any, v: number) => graph.at(graph.neighbours(v)), 'is no vertex'],
  [(graph: any, v: number) => graph.cut(v).play(), 'is no vertex'],
])('so does one in a graph game (%#)', (moves, advice) => {
  expect(() => valueOf(graphGame({ moves, isChecked: false }), 'P3')).toThrow(advice);
});
