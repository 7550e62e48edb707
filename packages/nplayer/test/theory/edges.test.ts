import {
  canonical,
  canonicalSum,
  coalition,
  coalitions,
  compare,
  complement,
  explain,
  GameError,
  isCanonical,
  join,
  leq,
  LimitError,
  lowerBound,
  meet,
  parse,
  removeDominated,
  upperBound,
  winningMoves,
  wins,
  zero,
} from '@coalition-games/nplayer';
import { OrderedSet, Set } from 'immutable';
import { deepGame, thrownBy } from '../../../../test/support.js';

const C = coalition(3, [1, 2]);

test('coalitions are value objects', () => {
  expect(coalition(3, new globalThis.Set([2, 1, 2]))).toBe(C);
  expect(C.members.equals(Set([2, 1])) && Set([2, 1]).equals(C.members)).toBe(true);
  expect(C).not.toEqual(coalition(4, [1, 2]));
  expect(thrownBy(() => expect(C).toEqual(complement(C))).message).toContain('members');
  expect(coalitions(16).toSet().size).toBe(2 ** 16 - 2);
  expect(complement(coalition(30, [30])).members.size).toBe(29);
});

test("a coalition's members are in ascending order, by construction and not by their hashes", () => {
  const { members } = coalition(30, [30, 7, 19, 2, 11, 23, 5, 28, 13, 1, 17]);
  expect(members).toBeInstanceOf(OrderedSet([1]).constructor);
  expect(members.join()).toBe('1,2,5,7,11,13,17,19,23,28,30');
  expect(Set([Set(members.toArray().reverse())]).has(members)).toBe(true);
});

test('the podium rule as a convention points to its own function', () => {
  expect(() => wins(C, zero(3), 1, { convention: 'podium' as any })).toThrow('call podium(');
});

test('the full coalition never wins, and its least game is 0', () => {
  const all = coalition(2, [1, 2]);
  expect(wins(all, parse('{0|0}'), 1)).toBe(false);
  expect(lowerBound(all, 5)).toBe(zero(2));
});

test('thirty players work', () => {
  const D = coalition(30, [2, 30]);
  expect(compare(D, lowerBound(D, 9), upperBound(D, 9))).toBe('<');
  expect(wins(D, upperBound(D, 1), 30)).toBe(true);
});

test('games 3,000 deep work in every function', () => {
  const [x, y] = [3000, 3001].map((depth) => deepGame(3, depth, () => [1, 2, 3]));
  const [u, l] = [upperBound(C, 3001), lowerBound(C, 3001n)];
  expect([compare(C, x, y), compare(C, y, u), compare(C, y, l)]).toEqual(['||', '<', '>']);
  const [above, below] = [join(C, [x, y]), meet(C, [x, y])];
  expect([compare(C, above, x), compare(C, below, y)]).toEqual(['>', '<']);
  expect([canonical(C, x), removeDominated(C, x), isCanonical(C, above)]).toEqual([x, x, true]);
  expect(canonicalSum(C, u, upperBound(C, 2))).toBe(upperBound(C, 3003));
  expect([wins(C, x, 1), wins(C, x, 3), winningMoves(C, x, 2).size]).toEqual([false, true, 0]);
  expect([explain(C, x, above).holds, explain(C, x, y).holds]).toEqual([true, false]);
});

test.each<[string, () => unknown, RegExp]>([
  ['an empty coalition', () => coalition(3, []), /at least one member/],
  ['a member out of range', () => coalition(3, [4]), /from 1 to 3; got 4/],
  ['members as text', () => coalition(3, '1,2' as any), /iterable/],
  ['the complement of everybody', () => complement(coalition(2, [1, 2])), /leave out/],
  [
    'an array for a coalition',
    () => leq([1] as any, zero(3), zero(3)),
    /leq: expected a coalition/,
  ],
  ['a game of another size', () => leq(C, zero(3), zero(2)), /leq: .* 3 players/],
  ['an empty join', () => join(C, []), /bornBy/],
  ['a game for a family', () => meet(C, zero(3) as any), /iterable/],
  ['a starter out of range', () => wins(C, zero(3), 4), /wins: .* got 4/],
  ['a negative day', () => upperBound(C, -1), /upperBound: .* got -1/],
])('refuses %s', (_, work, message) => {
  expect(work).toThrow(GameError);
  expect(work).toThrow(message);
});

test.each([() => coalitions(17), () => upperBound(C, 1e9), () => lowerBound(C, 10n ** 30n)])(
  'refuses what is too large: %p',
  (work) => expect(work).toThrow(LimitError),
);
