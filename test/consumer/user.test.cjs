const { coalition, leq, parse, zero } = require('@coalition-games/nplayer');
const { arbitraryOrderedPair } = require('@coalition-games/nplayer/arbitraries');
const { toForm, nimber } = require('@coalition-games/twoplayer');
const fc = require('fast-check');

test('the packages work in Jest without any configuration', () => {
  const C = coalition(3, [1]);
  expect(parse('{0||}')).not.toEqual(zero(3));
  expect(toForm(nimber(1))).toEqual(parse('{0|0}'));
  fc.assert(
    fc.property(arbitraryOrderedPair(C), ([x, y]) => leq(C, x, y)),
    { seed: 1 },
  );
});
