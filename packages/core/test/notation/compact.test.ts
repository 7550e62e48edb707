import {
  familyFromJSON,
  format,
  game,
  type Game,
  gameOf,
  LimitError,
  namedFromJSON,
  parse,
  type Style,
  sum,
  toJSON,
  zero,
} from '@coalition-games/core';
import { everyPlayer, STYLES, writtenOf } from '@coalition-games/core/internal/support';
import { coalition, evaluate, explain } from '@coalition-games/nplayer';
import { arbitraryGame } from '@coalition-games/nplayer/arbitraries';
import { domineering } from '@coalition-games/nplayer/rulesets';
import fc from 'fast-check';
import { OrderedMap } from 'immutable';
import { thrownBy, withLimits } from '../../../../test/support.js';
const compact = (x: Game, style?: Style) => format(x, { compact: true, style });

/** Tuples over names, sums and shared followers. */
const games = fc
  .oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 30 }))
  .chain((players) => {
    const player = fc.integer({ min: 1, max: players });
    const named = fc.oneof(
      fc
        .tuple(fc.nat(3), fc.array(player, { minLength: 1, maxLength: 3 }))
        .map(([count, movers]) => parse(`${count}_{${movers}}`, players)),
      fc.nat(3).map((size) => parse(`*${size}`, players)),
      arbitraryGame({ players, maxBirthday: players > 4 ? 1 : 2 }),
    );
    const sums = fc.array(named, { minLength: 1, maxLength: 3 }).map((terms) => sum(...terms));
    const tuples = fc
      .tuple(
        fc.array(sums, { minLength: 1, maxLength: 2 }),
        fc.array(fc.tuple(player, fc.nat()), { maxLength: 5 }),
      )
      .map(([pool, moves]) => {
        for (const [p, k] of moves)
          pool.push(
            game(
              ...everyPlayer(players).map((q) =>
                q === p || q === 1 + (k % players) ? [pool[k % pool.length], pool.at(-1)!] : [],
              ),
            ),
          );
        return pool.at(-1)!;
      });
    return fc.oneof(sums, tuples, arbitraryGame({ players, maxBirthday: 4 }));
  });

test.each(STYLES)(
  'compact %s reads back as the same object, and is never longer than plain text',
  (style) => {
    fc.assert(
      fc.property(games, (x) => {
        const text = compact(x, style);
        expect(parse(text, x.players)).toBe(x);
        expect(writtenOf(x)!.within(x, { style }, text.length - 1)).toBeUndefined();
      }),
      { numRuns: 300 },
    );
  },
);

test('compact text does not depend on what was computed before', () => {
  const some = fc.sample(games, 60);
  const stored = some.map((x) => toJSON(x)).reverse();
  jest.isolateModules(() => {
    const other = jest.requireActual('@coalition-games/core');
    expect(
      stored.map((data) => other.format(other.fromJSON(data), { compact: true })).reverse(),
    ).toEqual(some.map((x) => compact(x)));
  });
});

test.each([
  ['5_1', '{{{{{0||}||}||}||}||}', '5₁', '5_{1}'],
  ['2_{1,3}', '{{0||0}||{0||0}}', '2₁,₃', '2_{1,3}'],
  ['*2', '{0,{0|0|0}|0,{0|0|0}|0,{0|0|0}}', '∗2', '\\ast 2'],
  ['2_1 + 1_2 + 1_3', '1_R + (1_L + 1_C) + 1_1', '2₁ + 1₂ + 1₃', '2_{1} + 1_{2} + 1_{3}'],
  ['*2 + 1_3', '1_{R} + ∗₂ + 0 + *0', '∗2 + 1₃', '\\ast 2 + 1_{3}'],
  ['60_{1,2}', '30_{LC} + 30_{2,1}', '60₁,₂', '60_{1,2}'],
  [
    '{0,*||} + 1_2',
    'x_1 := {0,*||};\n x_{1} + 1₂;',
    '{0, ∗ | · | ·} + 1₂',
    '\\{0, \\ast \\mid \\cdot \\mid \\cdot\\} + 1_{2}',
  ],
])('%s prints as such', (ascii, typed, unicode, latex) => {
  expect(STYLES.map((style) => compact(parse(typed, 3), style))).toEqual([ascii, unicode, latex]);
});

test('a name is printed only for the identical form', () => {
  expect(compact(parse('{0,1_1||}'))).toBe('{0,1_1||}');
  expect(compact(parse('{1_2|1_1,0|}'))).toBe('{1_2|0,1_1|}');
});

test('the text grows in line with the game', () => {
  const takes = [
    [1, 2],
    [1, 3],
    [2, 3],
  ];
  const rules = {
    players: 3,
    key: Number,
    moves: (heap: number, p: number) =>
      takes[p - 1].map((k) => heap - k).filter((left) => left >= 0),
  };
  expect(compact(gameOf(rules, 10)).length).toBeLessThan(400);
  expect(compact(gameOf(rules, 1000)).length).toBeLessThan(40_000);
  const board = evaluate(coalition(3, [1]), domineering(3), domineering(3).parse('2x3x3'));
  expect([compact(board).length < 120_000, parse(compact(board)) === board]).toEqual([true, true]);
  for (const most of [50_000, 1000])
    expect(() => withLimits({ printedLength: most }, () => compact(board))).toThrow(LimitError);
});

test('sums are written only as far as a reader will build them', () => {
  const x = parse('{3_1 + 3_2|3_2 + 3_3|3_1 + 3_3}');
  withLimits({ sumsInText: 200 }, () => {
    expect(() => parse('{3_1 + 3_2|3_2 + 3_3|3_1 + 3_3}')).toThrow(LimitError);
    expect(parse(compact(x))).toBe(x);
  });
});

test('where text would be cut, it is compact first, but JSON is as it was', () => {
  const heap = parse('*13', 3);
  expect([String(heap), fc.stringify([heap]), heap.toJSON()]).toEqual([
    '*13',
    '[*13]',
    toJSON(heap),
  ]);
  expect(String(explain(coalition(3, [1]), heap, zero(3)))).toMatch(
    /^For C = \{1\}, \*13 <= 0 fails/,
  );
});

describe('names of one’s own', () => {
  const [a, b] = [parse('{0,*|1_1|}'), parse('{*2||0}')];
  const x = game([a, b], [a], []);

  test.each(STYLES)('go both ways in %s, whatever their text', (style) => {
    const name = fc.oneof(
      fc.constantFrom('a', "b'", 'hot_1', 'Σ', 'x₁'),
      fc.string({ unit: fc.constantFrom(...' .#|$\\{}_^~&%"-*;=<`a') }).map((text) => `[${text}]`),
    );
    fc.assert(
      fc.property(name, fc.boolean(), (one, short) => {
        const names = new Map([
          [one, a],
          ['other', b],
        ]);
        expect(parse(format(x, { style, names, compact: short }), { names })).toBe(x);
        expect(parse(format(x, { style, names, compact: short, defineNames: true }))).toBe(x);
      }),
    );
  });

  test('are kept apart from fresh ones', () => {
    const shared = parse('{0,*,*2|1_1,2_1|1_2}');
    expect(format(game([shared, a], [shared], [shared]), { compact: true, names: { a } })).toMatch(
      /^b = .*; \{a,b\|b\|b\}$/,
    );
  });

  test('are stored in JSON', () => {
    for (const named of [
      { b, a },
      new Map([
        ['b', b],
        ['a', a],
      ]),
      OrderedMap({ b, a }),
    ]) {
      const text = JSON.stringify(toJSON(named));
      expect([[...namedFromJSON(text)], [...familyFromJSON(text)]]).toEqual([
        [
          ['b', b],
          ['a', a],
        ],
        [b, a],
      ]);
    }
    expect(() => namedFromJSON(toJSON([a]))).toThrow(/no names/);
    expect(() => namedFromJSON({ ...toJSON({ a, b }), names: ['a', 'a'] })).toThrow(/twice/);
  });

  test.each(['0', '*', '2_1', 'a b', '', '[a]b'])('cannot be %j', (name) => {
    expect(() => format(x, { names: { [name]: a } })).toThrow(/square brackets/);
    expect(() => parse('0', { names: { [name]: a } })).toThrow(/square brackets/);
  });
});

test.each([
  ['{a||}', 2, /unknown name/],
  ['a = *; a = *; a', 8, /repeated/],
  ['a = {a||}; a', 6, /circular/],
  ['a = {b||}; b = {a||}; a', 6, /unknown name/],
  ['a = *;', 7, /after the definitions/],
  ['*2 = 0; *2', 1, /already uses/],
  ['{1_4||}', 4, /player from 1 to 3/],
  ['2_{1,0}', 6, /player from 1 to 3/],
  ['1_x', 3, /a player/],
  ['3', 1, /such as 3_1/],
  ['0 + 99999999_1', 5, /too large/],
  ['*5000', 2, /too large/],
  ['(1_1 + 1_2', 11, /"\)"/],
  ['1_1 +', 6, /after the plus/],
])('%j is refused at column %i', (text, column, cause) => {
  const error = thrownBy(() => parse(text, 3));
  expect([error.name, error.column, error.message]).toEqual([
    'ParseError',
    column,
    expect.stringMatching(cause),
  ]);
});

test('the number of players comes from bars, names or a Center, and is never guessed', () => {
  expect([
    parse('2_1 + {|||}').players,
    parse('1_C').players,
    parse('a + *', { names: { a: zero(5) } }).players,
  ]).toEqual([4, 3, 5]);
  expect(() => parse('2_1 + 1_3')).toThrow(/number of players/);
  expect(() => parse('1_L', 4)).toThrow(/from 1 to 4/);
});

test.each([
  '*500 + *500',
  '9000_1 + 9000_2',
  everyPlayer(30)
    .map((p) => `1_${p}`)
    .join('+'),
])('a huge sum is refused, case %#', (text) => {
  expect(() => parse(text, 30)).toThrow(LimitError);
});
