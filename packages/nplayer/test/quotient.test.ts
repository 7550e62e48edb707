import { everyPlayer } from '@coalition-games/core/internal/support';
import {
  coalition,
  followers,
  type Game,
  LimitError,
  outcome,
  outcomeFrom,
  parse,
  podium,
  sum,
  wins,
  zero,
} from '@coalition-games/nplayer';
import { arbitraryGame } from '@coalition-games/nplayer/arbitraries';
import { CONVENTIONS } from '@coalition-games/nplayer/internal/judge';
import { heapQuotient, quotient, quotientFrom } from '@coalition-games/nplayer/quotient';
import { cram, kayles, takeAndBreak } from '@coalition-games/nplayer/rulesets';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { thrownBy, withLimits } from '../../../test/support.js';

const MISERE = { convention: 'stuck-wins' } as const;

test.each([
  ['nim', 2, MISERE, [2, 6, 6, 10, 10]],
  ['0.123', 2, MISERE, [2, 2, 6, 6, 6, 6, 6, 12, 20, 20]],
  ['0.77', 2, MISERE, [2, 6, 6, 6, 12, 12, 12]],
  ['nim', 3, {}, [3, 10, 16, 16, 16]],
  ['nim', 3, { convention: 'last-mover' }, [3, 7, 7, 7, 7]],
  ['nim', 3, MISERE, [3, 7, 7, 7, 7]],
  ['nim', 3, { preferences: 0 }, [3, 9, 30, 90, 300]],
  ['0.77', 3, { convention: 'last-mover' }, [3, 7, 7, 10, 10, 10]],
  ['nim', 4, { convention: 'last-mover' }, [4, 9, 9, 9]],
] as const)('%s for %i players with %j has the known orders', (code, players, options, orders) => {
  expect(
    orders.map((_, k) => Number(heapQuotient(code, { ...options, players, last: k + 1 }).count())),
  ).toEqual(orders);
  const positions = orders.slice(0, 4).map((_, k) => [k + 1]);
  expect(quotientFrom(takeAndBreak(code, players), positions, options).count()).toBe(
    BigInt(orders[3]),
  );
});

test.each([
  ['0.123', undefined, '1,2 3,6 8,12 9,20', { period: 5, preperiod: 5 }],
  ['0.77', undefined, '1,2 2,6 5,12 9,18 12,24 25,32 27,40', { period: 12, preperiod: 71 }],
  ['0.07', 27, '2,2 4,6 10,12 14,24 25,144 27,176', undefined],
])('the misère quotient of %s grows as MisereSolver’s does', (code, last, growth, periodicity) => {
  const Q = heapQuotient(code, { ...MISERE, last });
  expect([[...Q.growth].join(' '), Q.periodicity]).toEqual([growth, periodicity]);
});

const questions = (players: number) =>
  [
    ...CONVENTIONS.map((convention) => [{ convention }, (x: Game) => outcome(x, { convention })]),
    ...CONVENTIONS.map((convention) => {
      const C = coalition(players, [2]);
      return [
        { convention, coalition: C },
        (x: Game) => everyPlayer(players).map((p) => wins(C, x, p, { convention })),
      ];
    }),
    ...[0, 1].map((preferences) => [
      { preferences },
      (x: Game) => everyPlayer(players).map((p) => podium(x, p, { preferences })),
    ]),
  ] as [object, (x: Game) => Iterable<unknown>][];

test.each([2, 3])(
  'for %i players, a quotient says who wins each sum, and merges all that it can',
  (players) => {
    const samples = [
      ...fc.sample(arbitraryGame({ players, maxBirthday: 3, kind: 'impartial' }), 3),
      ...fc.sample(arbitraryGame({ players, maxBirthday: 2, kind: 'all-small' }), 3),
      ...fc.sample(arbitraryGame({ players, maxBirthday: 2 }), 3),
    ];
    let solved = 0;
    for (const x of samples) {
      const sums = fc.sample(
        fc.array(fc.constantFrom(...followers(x)), { maxLength: 6, size: 'max' }),
        10,
      );
      for (const [options, ask] of questions(players)) {
        let Q;
        try {
          Q = withLimits({ steps: 2 ** 16 }, () => quotient([x], options));
        } catch (error) {
          expect(error).toBeInstanceOf(LimitError);
          continue;
        }
        solved++;
        const played = (summands: Game[]) => String([...ask(sum(zero(players), ...summands))]);
        sums.forEach((a, k) => {
          expect(String([...Q.outcomeOf(a)])).toBe(played(a));
          const b = sums.at(k - 1)!;
          const z = Q.distinguish(a, b);
          expect(z === undefined).toBe(Q.classOf(a) === Q.classOf(b));
          if (z && z.size < 4) expect(played([...a, ...z])).not.toBe(played([...b, ...z]));
        });
      }
    }
    expect(solved).toBeGreaterThan(40);
  },
);

test('the relations take each product of words to the word of its class', () => {
  const Q = heapQuotient('0.123', MISERE);
  const letters = (word: string) =>
    [...word.matchAll(/([a-z])(?:\^(\d+))?/g)].flatMap(([, letter, count]) =>
      Array(Number(count ?? 1)).fill(letter),
    );
  const rules = Q.relations.toArray().map((relation) => relation.split(' = ').map(letters));
  const without = (word: string[], part: string[]) =>
    part.reduce<string[] | undefined>(
      (rest, letter) =>
        rest?.includes(letter) ? rest.toSpliced(rest.indexOf(letter), 1) : undefined,
      word,
    );
  const reduced = (word: string[]): string[] => {
    const rule = rules.find(([left]) => without(word, left));
    return rule ? reduced([...without(word, rule[0])!, ...rule[1]]) : word.sort();
  };
  for (const a of Q.classes.keys())
    for (const b of Q.classes.keys()) {
      const word = [...letters(a), ...letters(b)];
      expect(reduced(word)).toEqual(
        letters(Q.classOf(word.map((letter) => Q.generators.get(letter)!))),
      );
    }
});

const surveyed = [
  ...readFileSync('docs/heaps.md', 'utf8').matchAll(/^\| `(0\.\d\d)`[^|]*\|([^|]*)\|([^|]*)\|/gm),
]
  .flatMap(([, code, ...cells]) =>
    cells.map((cell, k) => [code, ['last-mover', 'stuck-loses'][k], cell.trim()]),
  )
  .filter(([, , cell]) => cell !== '' && parseInt(cell) < 60);

test('the manual has a survey', () => {
  expect(surveyed.length).toBeGreaterThan(10);
});

test.each(surveyed)(
  'the survey’s row for %s under %s is %s, and plain play agrees',
  (code, convention: any, cell) => {
    const Q = heapQuotient(code, { players: 3, convention, last: 400 });
    expect(`${Q.count()}; ${Q.periodicity!.period}; ${Q.periodicity!.preperiod}`).toBe(cell);
    for (const heaps of fc.sample(fc.array(fc.nat(11), { maxLength: 3 }), 5))
      expect(Q.outcomeOf(heaps)).toEqual(outcomeFrom(takeAndBreak(code, 3), heaps, { convention }));
  },
);

test('a proved period answers for heaps beyond the last, also with a set for each player', () => {
  for (const [code, convention] of [
    ['{1};{1};{1,2}', 'last-mover'],
    ['0.33', 'elimination'],
    ['0.77', 'stuck-wins'],
  ] as const) {
    const Q = heapQuotient(code, { players: 3, convention });
    const heaps = [Q.last + 3, 2];
    expect(Q.outcomeOf(heaps)).toEqual(outcomeFrom(takeAndBreak(code, 3), heaps, { convention }));
  }
  expect(heapQuotient('Kayles', MISERE).classOf(Array(1e6).fill(1e15))).toBe(
    heapQuotient('Kayles', MISERE).classOf([1e15, 1e15]),
  );
});

test('a summand outside the quotient is refused', () => {
  expect(() => heapQuotient('nim', { last: 3 }).classOf([4])).toThrow(
    'up to 3, and no period is proved',
  );
  expect(() => quotient([parse('*', 2)]).classOf([parse('*2', 2)])).toThrow(
    'not among the followers',
  );
  expect(() => quotientFrom(kayles, [[3]]).classOf([[3, 4]])).toThrow('not among the followers');
  expect(() => quotient([zero(2), zero(3)])).toThrow('the same players');
  expect(() => quotient([zero(2)], { preferences: 0, ...MISERE })).toThrow('no convention');
  expect(quotientFrom(cram, [cram.parse('2x3')], MISERE).classOf([cram.parse('1x2')])).toBe('a');
});

test('an infinite quotient ends in a limit that says how far it came, after progress', () => {
  let reports = 0;
  const error = withLimits({ steps: 2 ** 19 }, () =>
    thrownBy(() => quotient([parse('1_1', 2), parse('1_2', 2)], { onProgress: () => reports++ })),
  );
  expect([error instanceof LimitError, error.message]).toEqual([
    true,
    expect.stringMatching(/2 classes before "1_2", which is follower 3 of 3/),
  ]);
  expect(reports).toBeGreaterThan(0);
});
