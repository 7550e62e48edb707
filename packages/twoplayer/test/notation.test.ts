import {
  add,
  format,
  LimitError,
  negate,
  parse,
  ParseError,
  value,
} from '@coalition-games/twoplayer';
import fc from 'fast-check';
import { thrownBy } from '../../../test/support.js';
import { borderValues, values } from './support.js';

const NAMES = [
  '^[3]',
  '^<4>',
  'v[2]*',
  'v<2>*',
  'Tiny(12)',
  'Miny(3/4)',
  'Tiny({3|2})',
  'Tiny(Tiny(1)+1)',
  '^<12>',
];
const named = fc
  .tuple(fc.constantFrom(...NAMES), fc.constantFrom('0', '2', '-1/2', '*'))
  .map(([name, more]) => add(parse(name), parse(more)));
const leaves = fc.oneof(named, values, borderValues);
const mixed = fc.oneof(
  leaves,
  fc.tuple(leaves, leaves).map(([g, h]) => value([g], [h])),
  fc.array(leaves, { minLength: 1, maxLength: 2 }).map((gs) => value(gs, gs.map(negate))),
);

test.each(['ascii', 'unicode', 'latex'] as const)('what %s prints reads back', (style) => {
  fc.assert(
    fc.property(mixed, (g) => parse(format(g, { style })) === g),
    { numRuns: 1500 },
  );
});

test.each([
  ['{0|1}', '1/2', '1/2', '\\frac{1}{2}'],
  ['{0,*|0} - 3', '-3^*', '−3↑∗', '-3{\\uparrow}{\\ast}'],
  ['v + v + *3', 'vv*3', '⇓∗3', '{\\Downarrow}{\\ast}3'],
  ['{5|-5}', '+-5', '±5', '\\pm 5'],
  ['{3||3|1}', '3Tiny(2)', '3⧾₂', '3+_{2}'],
  ['{0|v[4]*}', '^<5>', '↑⁵', '{\\uparrow}^{5}'],
  ['{*|v[5]}', 'v[6]', '↓[6]', '{\\downarrow}^{[6]}'],
  ['{2,{3|1}|-2,{-1|-3}}', '+-{2,{3|1}}', '±{2, {3 | 1}}', '\\pm \\{2, \\{3 \\mid 1\\}\\}'],
  ['{1|*,0}', '{1|0,*}', '{1 | 0, ∗}', '\\{1 \\mid 0, {\\ast}\\}'],
])('%s has its textbook name', (text, ...printed) => {
  expect(
    (['ascii', 'unicode', 'latex'] as const).map((style) => format(parse(text), { style })),
  ).toEqual(printed);
});

test.each([
  ['5*2', '5 + *2'],
  ['-2v', '-2 + v'],
  ['5-2v', '3^'],
  ['5 - -2v', '7^'],
  ['4+-1', '{5|3}'],
  ['4 ± 1', '{5|3}'],
  ['4+ -1', '3'],
  ['+-2*', '{2*|-2*}'],
  ['+-^*', '{^*|v*}'],
  ['-(1+^)', '-1v'],
  ['-{3|1}*', '{-1*|-3*}'],
  ['(3|1) - (2)', '+-1'],
  ['3|||2||1|0', '{3|{2|{1|0}}}'],
  ['3|2‖0', '{{3|2}|0}'],
  ['|', '0'],
  ['{∅|.5}', '0'],
  ['-1¾', '-7/4'],
  ['³⁄₁₆', '3/16'],
  ['9/12', '3/4'],
  ['2.250', '9/4'],
  ['2·↑∗', '^^*'],
  ['3.↓', 'v3'],
  ['-2 × {1|0}', '-1'],
  ['↑^2 + ↓³', '^<2> + v<3>'],
  ['↑↑↑∗₂', '^3*2'],
  ['1 +₂', '1Tiny(2)'],
  ['$-_{1/2}$', 'Miny(1/2)'],
  ['\\mathbf{+}_2', 'Tiny(2)'],
  ['1\\tfrac12 + \\frac{-1}{4}', '5/4'],
  ['\\left\\{ 2 \\,\\middle\\|\\, 1 \\mid \\pm 1 \\right\\}', '{2||1|+-1}'],
  ['2\\cdot\\mathord{\\uparrow} + \\ast_{12}', '^^*12'],
  ['\ufeff 1\r\n+\t*\u00a0', '1*'],
])('%j means %s', (typed, plain) => {
  expect(parse(typed)).toBe(parse(plain));
});

test.each([
  ['{2|1|0}', 5, /grouped/],
  ['3||2|1||0', 7, /grouped/],
  ['{1|0}}', 6, /end of the text/],
  ['{1|{0|-1}', 10, /"}"/],
  ['(1', 3, /"\)"/],
  ['1 + 2/5', 5, /dyadic/],
  ['0.3', 1, /dyadic/],
  ['⅓', 1, /dyadic/],
  ['\\frac{1}{0}', 1, /other than 0/],
  ['{}', 2, /a game or "\|"/],
  ['1,2', 4, /"\|"/],
  ['2**3', 3, /operator/],
  ['2*(3)', 3, /operator/],
  ['1·5', 3, /multiply/],
  ['1 +', 4, /a game/],
  ['Tiny', 5, /subscript/],
  ['^<0>', 2, /at least 1/],
  ['1e5', 2, /operator/],
])('refuses %j at column %i', (text, column, why) => {
  const error = thrownBy(() => parse(text));
  expect(error).toBeInstanceOf(ParseError);
  expect([error.column, error.expected]).toEqual([column, expect.stringMatching(why)]);
});

test('any text is read or gets a ParseError', () => {
  const units = [...'{}{}||(),+-^v*012/.±↑²_[]<> ', 'Tiny', '\\frac', '\\'];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...units), maxLength: 7 }), (text) => {
      try {
        return parse(format(parse(text))) === parse(text);
      } catch (error) {
        return error instanceof ParseError;
      }
    }),
    { numRuns: 20_000 },
  );
});

test('deep nesting is read up to its limit', () => {
  expect(() => parse('{'.repeat(10_000_000))).toThrow(LimitError);
  expect(format(parse(`${'{('.repeat(20_000)}0${')|}'.repeat(20_000)}`))).toBe('20000');
});
