import { gameOf, type Ruleset } from '@coalition-games/nplayer';
import { catalogue } from '@coalition-games/rulesets';
import * as two from '@coalition-games/twoplayer';
import { arcKayles, cram, nodeKayles } from '@coalition-games/twoplayer/rulesets';
import fc from 'fast-check';
import { withLimits } from '../../../../test/support.js';
import { Guesses } from '../../src/boards/guesses.js';
import { positionTexts } from '../../../rulesets/test/positions.js';

afterEach(() => jest.restoreAllMocks());

const guessed = <T>(work: () => T) => withLimits({ firstTurn: 0 }, work);

test.each(
  catalogue
    .filter(({ hasCycles }) => !hasCycles)
    .map((game) => [game.name, game.rulesFor(2)] as const),
)('guesses alone give the values of %s', (name, rules) => {
  // Other moves hide the game's own shortcuts, which would take the place of the guesses.
  const plain: Ruleset<any> = { ...rules, moves: (x, p) => rules.moves(x, p), isChecked: false };
  const numbers = jest.spyOn(Guesses.prototype as any, 'byNumbers');
  fc.assert(
    fc.property(positionTexts(2)[name], (text) => {
      const position = rules.parse(text);
      const value = two.toValue(gameOf(rules, position));
      for (const one of [plain, rules])
        expect(guessed(() => two.evaluate(one, position))).toBe(value);
    }),
    { numRuns: 40 },
  );
  expect(numbers.mock.calls.length).toBeGreaterThan(10);
});

test('guesses give way to the walker on long lines of play, and on cycles', () => {
  const line: Ruleset<number> = { players: 2, key: Number, moves: (n) => (n > 0 ? [n - 1] : []) };
  expect(guessed(() => two.evaluate(line, 5001))).toBe(two.parse('*'));
  const ring: Ruleset<number> = { ...line, moves: (n) => [(n + 1) % 3] };
  expect(() => guessed(() => two.evaluate(ring, 0))).toThrow('in a cycle');
});

test.each([
  [cram, ['4x4', '3x5', '2x9', '.....|.#...|.....|...#.']],
  [nodeKayles, ['3x4', 'petersen', '2x7', 'C11']],
  [arcKayles, ['3x4', 'petersen', 'K3,5', 'K7']],
])('the search for nimbers agrees with the whole game (%#)', (rules: any, texts) => {
  for (const position of texts.map(rules.parse))
    expect(two.evaluate(rules, position)).toBe(two.toValue(gameOf(rules, position)));
});
