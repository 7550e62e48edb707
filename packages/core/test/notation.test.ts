import { format, LimitError, parse, ParseError, zero } from '@coalition-games/core';
import fc from 'fast-check';
import { deepGame, setting, thrownBy } from '../../../test/support.js';

test.each(['ascii', 'unicode', 'latex'] as const)('what %s prints reads back', (style) => {
  fc.assert(fc.property(setting(1, 4), ([, [x]]) => parse(format(x, { style })) === x));
});

test.each([
  ' { 0 ,\t{ | 0 | } | | 0 } ',
  '\ufeff{0,\r\n{|0|}\r\n||0}\r\n',
  '{{.|0|·},0|∅|0}',
  '{0,\u00a0{∣0∣}‖0}\u200b',
  '{0,{||},{|0|}||{||}}',
  '$\\left\\{ 0,\\, \\{ \\emptyset \\mid 0 \\mid \\cdot \\} \\middle| \\varnothing \\vert 0 \\right\\}$',
  '\\[ \\lbrace 0, \\bigl\\{|0|\\bigr\\} \\| 0 \\rbrace \\]',
])('reads %j', (text) => {
  expect(format(parse(text))).toBe('{0,{|0|}||0}');
});

test.each([
  ['', 1, 1, /a game/],
  ['0', 1, 1, /number of players/],
  ['{0}', 1, 3, /at least 2 players/],
  ['{0|', 1, 4, /a game, "\|" or "}"/],
  ['{0,|}', 1, 4, /after the comma/],
  ['{0 0|}', 1, 4, /","/],
  ['{.,0|}', 1, 3, /^"\|" or "}"/],
  ['{0|}}', 1, 5, /end of the text/],
  ['{1|}', 1, 2, /a game/],
  ['\ufeff{0|\r\n  {||}}', 2, 7, /3 players/],
  ['{{|}|\n|}', 2, 1, /2 players/],
  ['{\\foo|}', 1, 2, /a game/],
])('refuses %j at line %i, column %i', (text, line, column, expected) => {
  const error = thrownBy(() => parse(text));
  expect(error).toBeInstanceOf(ParseError);
  expect([error.name, error.line, error.column]).toEqual(['ParseError', line, column]);
  expect(error.expected).toMatch(expected);
});

test('any text is read or gets a ParseError', () => {
  const text = fc.string({ unit: fc.constantFrom(...'{{}}||00,. \\x😀'), maxLength: 12 });
  fc.assert(
    fc.property(text, (typed) => {
      try {
        return parse(typed).players >= 2;
      } catch (error) {
        return error instanceof ParseError;
      }
    }),
    { numRuns: 3000 },
  );
});

test('the number of players comes from the argument or the bars, and they must agree', () => {
  expect(parse('0', 16)).toBe(zero(16));
  expect(() => parse('{0|}', 3)).toThrow(/3 players/);
  expect(() => parse(`{${'|'.repeat(40)}}`)).toThrow(LimitError);
});

test('text past the limit is refused both ways', () => {
  expect(() => format(deepGame(3, 60, () => [1, 2]))).toThrow(LimitError);
  expect(() => parse(' '.repeat(2 ** 24 + 1))).toThrow(LimitError);
  expect(parse(`{0|${' '.repeat(11_000_000)}}`)).toBe(parse('{0|}'));
});
