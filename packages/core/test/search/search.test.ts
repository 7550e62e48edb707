import {
  coalition,
  evaluate,
  GameError,
  gameOf,
  LimitError,
  releaseMemory,
  type Ruleset,
  upperBound,
  winsFrom,
} from '@coalition-games/nplayer';
import { clobber, domineering, nim } from '@coalition-games/nplayer/rulesets';
import * as two from '@coalition-games/twoplayer';
import { thrownBy, withLimits } from '../../../../test/support.js';

const C = coalition(2, [1]);
const ruleset = (moves: Ruleset<number>['moves'], key: Ruleset<number>['key'] = (n) => n) => ({
  players: 2,
  moves,
  key,
});
const countdown = ruleset((n) => (n > 0 ? [n - 1] : []));

const searches: [string, (rules: any, position: number, options?: any) => unknown][] = [
  ['gameOf', gameOf],
  ['evaluate', (rules, position, options) => evaluate(C, rules, position, options)],
  ['evaluate', two.evaluate],
  ['winsFrom', (rules, position, options) => winsFrom(C, rules, position, 1, options)],
];

describe.each(searches)('%s (%#)', (name, search) => {
  test('plays 30,000 moves deep, and reports progress', () => {
    const counts: number[] = [];
    const result = search(countdown, 30_001, { onProgress: (count: number) => counts.push(count) });
    expect(String(result)).toMatch(/^(true|\*|30001_\{1,2\})$/);
    expect(counts.slice(0, 2)).toEqual([1024, 2048]);
  });

  test('names the position on a cycle', () => {
    const rules = {
      ...ruleset((n) => [n === 5 ? 2 : n + 1]),
      format: (n: number) => `square ${n}`,
    };
    expect(() => search(rules, 0)).toThrow(new RegExp(`^${name}: .* cycle .* square 2`));
  });

  test.each([{ positions: 100 }, { playLength: 100 }, { keyBytes: 5000 }])(
    'stops endless play at %j',
    (limit) => {
      expect(() =>
        withLimits(limit, () =>
          search(
            ruleset((n) => [n + 1], String),
            0,
          ),
        ),
      ).toThrow(LimitError);
    },
  );

  test('lets the rules call releaseMemory', () => {
    const tidy = ruleset(
      (n, player) => (releaseMemory(), [n - player, n - 3].filter((m) => m >= 0)),
    );
    const plain = ruleset((n, player) => [n - player, n - 3].filter((m) => m >= 0));
    expect(search(tidy, 12)).toBe(search(plain, 12));
  });

  test.each<[unknown, RegExp]>([
    [undefined, /expected a ruleset/],
    [() => countdown, /got a function/],
    [{ players: 2, moves: () => [] }, /key must be a function/],
    [{ ...countdown, players: 1 }, /players/],
    [{ ...countdown, key: () => ({}) }, /a key must be/],
    [{ ...countdown, key: (n: number) => n * 2 ** 60 }, /below 2\^53/],
    [{ ...countdown, moves: () => undefined }, /moves must give/],
  ])('refuses bad rules, case %#', (rules, message) => {
    expect(() => search(rules, 3)).toThrow(GameError);
    expect(() => search(rules, 3)).toThrow(message);
  });
});

test.each<[string, (n: number) => string | number | bigint]>([
  ['negative', (n) => -n * 2 ** 32],
  ['fractional', (n) => n / 8],
  ['large', (n) => n * 2 ** 40 + 1],
  ['wide', (n) => BigInt(n) << 200n],
  ['mixed', (n) => [Number, String, BigInt][n % 3](Math.floor(n / 3))],
])('%s keys tell positions apart', (_, key) => {
  const leftOnly = ruleset(function* (n, player) {
    if (n > 0 && player === 1) yield n - 1;
  }, key);
  expect(gameOf(leftOnly, 200)).toBe(upperBound(C, 200));
});

test('the number of players must fit, and so must the sizes', () => {
  expect(() => two.evaluate(nim(3), [1])).toThrow(/for 2 players; got one for 3/);
  expect(() => gameOf(domineering(2), domineering(3).box([1, 1, 1]))).toThrow(
    /expected a position/,
  );
  expect(() => domineering(2).box([2, 0])).toThrow(/at least 1/);
  expect(() => domineering(2).box([1000, 1000])).toThrow(LimitError);
  expect(() => gameOf(nim(3), [10 ** 9])).toThrow(LimitError);
});

test('positions that wait, and the work of large ones, count against limits', () => {
  const board = clobber(2).parse(Array(11).fill('xoxoxoxoxoxo|oxoxoxoxoxox').join('|'));
  for (const [, search] of searches) {
    const refusal = (limit: object, rules = clobber(2)) =>
      thrownBy(() =>
        withLimits({ positions: 50_000, ...limit }, () => search(rules, board as any)),
      );
    // Clobber's own view keeps no positions, only their keys.
    const plain = {
      ...clobber(2),
      isChecked: false,
      key: (position) => position.cells.join('') + position.width,
    };
    expect(refusal({ waitingBytes: 2 ** 20 }, plain).limit).toBe('waitingBytes');
    expect(refusal({ keyBytes: 2 ** 13 }).limit).toBe('keyBytes');
    expect(refusal({ workOfMoves: 2 ** 19 }).limit).toBe('workOfMoves');
    expect(refusal({ positions: 5000 }).message).toMatch(/large ones count for many/);
  }
});

test('a solver whose table is full goes on, and still sees a cycle', () => {
  const rules = domineering(2);
  withLimits({ solvedBytes: 2000 }, () => {
    expect([1, 2].map((p) => winsFrom(C, rules, rules.parse('4x4'), p))).toEqual([true, false]);
    expect(() =>
      winsFrom(
        C,
        ruleset((n) => [(n + 1) % 500]),
        0,
        1,
      ),
    ).toThrow(/cycle/);
  });
});

test('a plain copy keeps the fast paths, and one with other moves drops them', () => {
  for (const rules of [nim(2), { ...nim(2) }])
    expect(two.evaluate(rules, [10 ** 9])).toBe(two.nimber(10 ** 9));
  const one = { ...nim(2), moves: ([heap]: readonly number[]) => (heap > 0 ? [[heap - 1]] : []) };
  expect(two.evaluate(one, [4])).toBe(two.number(0));
});
