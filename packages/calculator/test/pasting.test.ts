import { phraseOf } from '@coalition-games/calculator';
import * as many from '@coalition-games/nplayer';
import * as two from '@coalition-games/twoplayer';
import { faultOf, run } from './harness.js';

const copied = (x: many.Game | two.Value) =>
  phraseOf(x, { style: 'unicode', most: 30, wantsWhole: true }).whole!;

test('a copied form can be put after a plus, however long its plain text is', async () => {
  let x = many.parse('{0|*|1_1}');
  for (let k = 0; k < 40; k++) x = many.game([x], [x, many.zero(3)], []);
  const text = copied(x);
  expect(text).toMatch(/^\(a = /);
  expect(many.parse(`1_1 + ${text}`)).toBe(many.sum(many.parse('1_1', 3), x));
  expect(many.parse(`a = *; {a|${text}|a}`)).toBe(many.parse('{*|x|*}', { names: { x } }));
  expect(await run(`players 3; a = 2_1; birthday(a + ${text}); birthday({a|${text},a|})`)).toBe(
    '44\n43',
  );
});

test('so can a copied value', async () => {
  let g = two.parse('{1|-1}');
  for (let k = 2; k < 14; k++)
    g = two.value([two.add(g, two.number(2 ** k))], [two.add(g, two.number(-(2 ** k)))]);
  g = two.value(
    [two.number(2 ** 20)],
    [two.value([g], [two.value([g], [two.number(-(2 ** 20))])])],
  );
  const text = copied(g);
  expect(text).toMatch(/^\(a = /);
  expect(two.parse(`1 - ${text}`)).toBe(two.subtract(two.number(1), g));
  expect(await run(`a = 1; mean(a + ${text}) == mean(${text}) + 1`)).toBe('true');
});

test('names in brackets are their own, and end with them', async () => {
  expect(two.parse('a = 1; b = 4; (a = 2; a + b) + a')).toBe(two.number(7));
  expect(() => two.parse('(a = 2; a) + a')).toThrow(/"a", an unknown name/);
  expect(() => many.parse('(a = *; a = *; a)', 2)).toThrow(/repeated/);
  expect(() => many.parse('(a = *; a', 2)).toThrow(/an operator or "\)"/);
  expect(() => two.parse('(a = '.repeat(5000))).toThrow(/levels of definitions/);
  expect((await faultOf('1 + (a = 2; a')).message).toMatch(/never closed/);
});

test('a listed variable and a list can be typed in again, and their names clash with none', async () => {
  const start = 'players 3; a = 1_1; c = gameOf(domineering("2x2x2"))';
  const listed = (await run(`${start}; variables`)).split('\n').at(-1)!;
  expect(listed).toMatch(/^c = \(b = [^ac]*\)$/);
  expect(await run(`${start}; was = c; ${listed}; c === was; a`)).toBe('true\n1_1');
  const list = await run(`${start}; [c, c + a]`);
  expect(await run(`${start}; ${list}`)).toBe(list);
});
