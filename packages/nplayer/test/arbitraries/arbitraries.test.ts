import {
  canonical,
  coalition,
  coalitions,
  compare,
  format,
  type Game,
  GameError,
  gameOf,
  leq,
  lowerBound,
  upperBound,
  zero,
} from '@coalition-games/nplayer';
import {
  arbitraryCoalition,
  arbitraryGame,
  arbitraryOrderedPair,
  arbitraryPosition,
} from '@coalition-games/nplayer/arbitraries';
import { domineering } from '@coalition-games/nplayer/rulesets';
import * as two from '@coalition-games/twoplayer';
import { arbitraryValue } from '@coalition-games/twoplayer/arbitraries';
import fc from 'fast-check';

const C = coalition(3, [1]);
const games = arbitraryGame({ players: 3, maxBirthday: 3 });

test('games cover birthdays, widths and the corner cases', () => {
  const sample = fc.sample(games, 3000);
  const distinct = new Set(sample);
  expect(new Set(sample.map((x) => x.birthday))).toEqual(new Set([0, 1, 2, 3]));
  expect([0, 1, 2, 3].every((size) => sample.some((x) => x.options(2).size === size))).toBe(true);
  for (const corner of [zero(3), upperBound(C, 3), lowerBound(C, 3)])
    expect(distinct).toContain(corner);
  expect(distinct.size).toBeGreaterThan(1500);
  expect(new Set(sample.map((x) => canonical(C, x))).size).toBeLessThan(distinct.size - 100);
});

test('a seed gives the same games in a copy of the library with another history', () => {
  const draw = (library: any, D: unknown) =>
    fc.sample(library.arbitraryOrderedPair(D), { seed: 5, numRuns: 200 }).map(String);
  jest.isolateModules(() => {
    const other = jest.requireActual('@coalition-games/nplayer/arbitraries');
    const D = jest.requireActual<any>('@coalition-games/nplayer').coalition(3, [1]);
    expect(draw(other, D)).toEqual(draw({ arbitraryOrderedPair }, C));
  });
});

test.each<[string, (x: Game) => boolean, RegExp]>([
  ['has two options', (x) => x.options(1).size < 2, /^\{0,\{\|*0\|*\}\|\|\}$/],
  ['is born late', (x) => x.birthday < 3, /^[{|]+0[}|]+$/],
])('a game that %s shrinks to a least one', (_, claim, least) => {
  for (let seed = 0; seed < 20; seed++) {
    expect(format(fc.check(fc.property(games, claim), { seed }).counterexample![0])).toMatch(least);
  }
});

test('coalitions are exactly the proper ones', () => {
  expect(new Set(fc.sample(arbitraryCoalition(4), 500))).toEqual(new Set(coalitions(4)));
});

test.each([
  [2, [1], 1],
  [3, [1], 3],
  [3, [1, 2, 3], 2],
  [5, [2, 4], 4],
  [16, [1], 2],
])(
  'pairs of %i players for %j by day %i are ordered, and most are strict',
  (players, members, maxBirthday) => {
    const D = coalition(players, members);
    const pairs = fc.sample(arbitraryOrderedPair(D, { maxBirthday }), 500);
    const results = pairs.map(([x, y]) => compare(D, x, y));
    expect(new Set(results)).toEqual(new Set(['<', '=']));
    expect(results.filter((result) => result === '<').length).toBeGreaterThan(0.75 * 500);
    expect(pairs.flat().every((x) => x.birthday <= maxBirthday)).toBe(true);
  },
);

test('pairs stay ordered while they shrink', () => {
  for (let seed = 0; seed < 20; seed++) {
    const tried: boolean[] = [];
    const claim = ([x, y]: Game[]) => (tried.push(leq(C, x, y)), x.birthday < 2);
    const [[x, y]] = fc.check(fc.property(arbitraryOrderedPair(C), claim), {
      seed,
    }).counterexample!;
    expect(tried).not.toContain(false);
    expect(format(x).length + format(y).length).toBeLessThanOrEqual(18);
  }
});

test('bad options are refused', () => {
  expect(() => arbitraryGame({ players: 1 })).toThrow(GameError);
  expect(() => arbitraryGame({ players: 2, maxBirthday: 1e9 })).toThrow(/at most 1000/);
  expect(() => arbitraryOrderedPair(C, { maxBirthday: -1 })).toThrow(GameError);
});

test('positions shrink along play, and values to the simplest', () => {
  const rules = domineering(3);
  const stuck = fc.property(
    arbitraryPosition(rules, rules.parse('2x2x3')),
    (board) => [...rules.moves(board, 1)].length === 0,
  );
  expect(gameOf(rules, fc.check(stuck, { seed: 1 }).counterexample![0]).birthday).toBe(1);
  expect(
    fc.check(fc.property(arbitraryValue({ maxBirthday: 4 }), two.isNumber)).counterexample,
  ).toEqual([two.nimber(1)]);
});
