import * as finite from '@coalition-games/twoplayer';
import { add, parse } from '@coalition-games/twoplayer/loopy';
import fc from 'fast-check';

const orUndefined = <T>(read: () => T) => {
  try {
    return read();
  } catch {
    return undefined;
  }
};

test('a finite term means the same in a text with cycles', () => {
  const piece = fc.constantFrom(
    '1',
    '1/2 ',
    '^',
    'v ',
    '*',
    '+-',
    '-',
    '+',
    ' ',
    ':',
    '{2|0}',
    '(1^)',
    '+-{1,1*}',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 2, maxLength: 4 }), (pieces) => {
      const text = pieces.join('');
      const g = /\d\d/.test(text) ? undefined : orUndefined(() => finite.parse(text));
      fc.pre(g !== undefined);
      expect(parse(`${text} & ${text}`).toValue()).toBe(g);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['+-1^ + over', '{1^|-1^}', 'over'],
  ['+-1over', '{1|-1}', 'over'],
  ['- 1over', '-1', 'over'],
  ['3 -1over', '2', 'under'],
  ['3 - 1over', '2', 'under'],
  ['+-{1,1*} + upon', '+-{1,1*}', 'upon'],
])('%s is %s plus %s', (text, value, name) => {
  expect(parse(text)).toBe(add(finite.parse(value), parse(name)));
});

test.each([
  ['1:2over', /ordinal sum/],
  ['1over2', /column 1/],
  ['on +-1:*', /whether "\+-" or ":"/],
  ['{on|{1,000|0}}', /column 7.*ambiguous/],
])('%s is refused', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
