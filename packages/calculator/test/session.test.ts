import { Fault, Session } from '@coalition-games/calculator';
import { isUnfinished } from '@coalition-games/calculator/lines';
import * as many from '@coalition-games/nplayer';
import { arbitraryGame } from '@coalition-games/nplayer/arbitraries';
import { CONVENTIONS } from '@coalition-games/nplayer/internal/judge';
import { domineering } from '@coalition-games/nplayer/rulesets';
import * as two from '@coalition-games/twoplayer';
import { arbitraryValue } from '@coalition-games/twoplayer/arbitraries';
import fc from 'fast-check';
import { FUNCTIONS } from '../src/questions/table.js';
import { faultOf, onDisk, run } from './harness.js';

test.each([...FUNCTIONS.values()].map(({ name, example }) => [name, example]))(
  'the example of %s calls it, and its answer is the same after saving',
  async (name, example) => {
    const shown = await run(example);
    expect([example.includes(`${name}(`), shown === '']).toEqual([true, false]);
    const host = onDisk();
    await run(`${example.replace(/^(.*; )?/, '$&kept = ')}; save work`, new Session(host));
    expect(await run('load work; kept', new Session(host))).toBe(shown);
  },
);

test.each([
  ['G := {3||1|*}\nG + *4:*5 ? 1', '||'],
  ['G = 1; {temperature({3|1}) | -G}', '+-1'],
  ['G = *; 2.G; -(G + 1); (G + 1):0', '0\n-1*\n1*'],
  ['1 +- 2; 1 + +-2; +_2; ^<2> > v<2>', '{3|-1}\n{3|-1}\nTiny(2)\ntrue'],
  ['\ufeff{1, # one\r\n 2 |\r\n 0} +\r\n 1 ≥\r\n 0\r\n', 'true'],
  ['\\left\\{ 1 \\mid \\ast \\right\\} == {1|*}', 'true'],
  ['1 < 1; 1 <= 1; 1 != *; 1 === 1; outcome(*) == "N"', 'false\ntrue\ntrue\ntrue\ntrue'],
  ['n = birthday(3/4); n + 1; count(bornBy(n))', '4\n1474'],
  ["evaluate(domineering('...', '...')); nimValue(nim(3, 5))", '{2|-1/2}\n6'],
  ['b = domineering("1x2"); b; b + b; {b|}', 'domineering("..")\n-2\n0'],
  ['style unicode; ^*', '↑∗'],
  ['1 + /* two,\n or so */ 2 // three\n// none\n{1 /* | */ |0}', '3\n{1|0}'],
  ['players 2 // or more\ncoalition 1 /* alone */; 1_1 > 0', 'true'],
  ['cafe\u0301 = 3; café + cafe\u0301; {cafe\u0301|0}', '6\n{3|0}'],
  [
    'nimSequence([2,5,7], 10); periodicity([1, 2]); evaluate(takeAndBreak([2], 2))',
    '[0, 0, 1, 1, 0, 2, 1, 3, 2, 2, 0]\nperiod     3\npreperiod  0\n*',
  ],
  [`nimValue(nimber(${'7'.repeat(300)}))`, '7'.repeat(300)],
  ['Left; Right; players 3; Left; Center; Right; options(1_R, Right)', '1\n2\n1\n2\n3\n[0]'],
  ['Center = 5; Center', '5'],
  ['players 3; coalition 1; height(bornBy(2)); count(maximal(bornBy(2)))', '25\n1'],
  ['players 2; coalition 1; L = bornBy(1); coalition 2; top(L); join(L, nim(1), 0)', '1_1\n1_1'],
  ['players 3; coalition {1}; x = {0,1_1||}; x == 2_1; x === 2_1; 2_L + 0', 'true\nfalse\n2_1'],
  [
    'players 2; y = join(1_1, 1_2); y; coalition 2; y',
    'coalition  answer\n{1}        1_1\n{2}        1_2\n1_2',
  ],
  [
    'players 2; coalition 1; winsFrom(nim(1), 1); convention stuck-wins; wins(nim(1), 1)',
    'true\nfalse',
  ],
])('%j gives %j', async (text, shown) => expect(await run(text)).toBe(shown));

test('whatever the libraries print can be pasted', async () => {
  const styles = fc.constantFrom('ascii', 'unicode');
  const property = fc.asyncProperty(
    arbitraryValue({ maxBirthday: 6 }),
    arbitraryGame({ players: 3, maxBirthday: 4 }),
    styles,
    async (g, x, style) => {
      expect(two.parse(await run(two.format(g, { style, compact: true })))).toBe(g);
      expect(
        many.parse(await run(`players 3; ${many.format(x, { style, compact: true })}`), 3),
      ).toBe(x);
    },
  );
  await fc.assert(property);
});

test('a position in a sum is played as its whole form, under every convention', async () => {
  const rules = domineering(3);
  const board = many.gameOf(rules, rules.parse('2x2x2'));
  const property = fc.asyncProperty(
    arbitraryGame({ players: 3 }),
    fc.constantFrom(...CONVENTIONS),
    async (x, convention) => {
      const C = many.coalition(3, [1, 3]);
      const text = `players 3; coalition 1,3; convention ${convention}; b = domineering("2x2x2") + ${many.format(x)}; wins(b, 2); convention stuck-loses; canonical(b)`;
      const [wins, form] = (await run(text)).split('\n');
      expect(wins).toBe(String(many.wins(C, many.sum(board, x), 2, { convention })));
      expect(many.parse(form, 3)).toBe(many.canonical(C, many.sum(board, x)));
    },
  );
  await fc.assert(property, { numRuns: 30 });
});

test.each<[string, number, number, RegExp]>([
  ['G = 1\ntempreature(G)', 2, 1, /did you mean temperature\?/],
  ['hot = 1; {0|Hot}', 1, 13, /did you mean hot\?/],
  ['player 3', 1, 1, /did you mean players\?/],
  ['players = 3', 1, 1, /a command/],
  ['v = 3', 1, 1, /part of the notation/],
  ['Left = 3', 1, 1, /a constant/],
  ['cool(1)', 1, 1, /expected cool\(value, value\); got the value 1/],
  ['cool', 1, 1, /is a function/],
  ['{mean(1) |\n  1/3}', 2, 3, /dyadic/],
  ['0.1111', 1, 1, /uptimal digits/],
  ['1 /* 2', 1, 3, /never closed/],
  ['players 4; Right', 1, 12, /from 1 to 4/],
  ['Center', 1, 1, /among 2/],
  ['players 3; clobber("12x")', 1, 23, /player's number/],
  [`bornBy(${'9'.repeat(300)})`, 1, 1, /below 2\^53/],
  ['2_1', 1, 2, /players 3/],
  ['G = *; players 2; G + 1_1', 1, 19, /toForm/],
  ['G = *; players 2; {G|}', 1, 20, /expected a form for 2 players; got the value \*/],
  ['players 3; 1 + 2', 1, 12, /like 3_1/],
  ['coalition 1', 1, 1, /players 3/],
  ['players 3; coalition 4', 1, 12, /from 1 to 3/],
  ['1 = 1', 1, 3, /== compares/],
  ['0\n{1|0\n\n2', 2, 1, /never closed/],
  ['mean(1', 1, 5, /never closed/],
  ['1 < 2 < 3', 1, 7, /end of the line/],
  ['convention stuck-wins; wins(*, 1)', 1, 24, /only under stuck-loses/],
  ['players 3; cram("2x2")', 1, 12, /two players only/],
  ['clobber("xq")', 1, 11, /clobber: expected .*"q" in row 1, column 2/],
  [`${'mean('.repeat(200)}0`, 1, 505, /nested at most/],
  ['constructor(1)', 1, 1, /unknown function/],
  ['help constructor', 1, 1, /no help/],
  ['save work.json', 1, 1, /no files here/],
  ['ruleset own own.mjs', 1, 1, /no files here/],
  ['write "a" 1', 1, 1, /no files here/],
])('%j is refused at line %i, column %i', async (text, line, column, message) => {
  const fault = await faultOf(text);
  expect([fault instanceof Fault, fault.line, fault.column, fault.message]).toEqual([
    true,
    line,
    column,
    expect.stringMatching(message),
  ]);
});

test('any text ends in answers or in a fault of ours', async () => {
  const pieces =
    '{ } ( ) [ ] | , + - * ^ : = == < ? ; " 0 1 2_1 G v mean wins nim join players 3 \n # \\'.split(
      ' ',
    );
  const texts = fc
    .array(fc.constantFrom(...pieces, ' '), { maxLength: 9 })
    .map((list) => list.join(''));
  const property = fc.asyncProperty(
    texts,
    fc.constantFrom('', 'players 3;'),
    async (text, start) => {
      const fault = await faultOf(`${start}G = *;${text}`);
      return (
        fault === undefined ||
        (fault instanceof Fault && !/undefined|not a function|Cannot/.test(fault.message))
      );
    },
  );
  await fc.assert(property, { numRuns: 3000 });
});

test('a prompt waits for open brackets and operators alone', () => {
  expect(['{1|', 'mean(', '1 +', 'G =', '{1 # }'].every(isUnfinished)).toBe(true);
  expect(['{1|}', '^<2>', 'nim("(")', '1)', "g' # +"].some(isUnfinished)).toBe(false);
});

test('a worksheet goes on after a mistake, and a variable that failed has no old value', async () => {
  const outputs: string[] = [];
  const text = 'G = 1\nmaen(G)\nG\n{1|\n2\nG = (3,\nG\n1/3; 4';
  for await (const { start, end, shown, fault } of new Session().runAll(text))
    outputs.push(`${text.slice(start, end)}: ${fault ? fault.line : ((shown as any)?.text ?? '')}`);
  expect(outputs).toEqual([
    'G = 1: ',
    'maen(G): 2',
    'G: 1',
    '{1|: 4',
    '2: 2',
    'G = (3,: 6',
    'G: 7',
    '1/3: 8',
    '4: 4',
  ]);
});

test.each([
  ['save a#b.json', 'a#b.json'],
  ['save a.json # mine', 'a.json'],
  ['save a.json# mine', 'a.json'],
  ['save //host/a//b.json // mine', '//host/a//b.json'],
  ["save 'a #1; b.json'; 0", 'a #1; b.json'],
])('%s writes %s', async (text, path) => {
  const disk = {};
  await run(text, new Session(onDisk(disk)));
  expect([Object.keys(disk), isUnfinished(text)]).toEqual([[path], false]);
});

describe('a ruleset of your own', () => {
  test('gives its new rules to the positions that are held, when it is read again', async () => {
    const disk = { t: '0' };
    const session = new Session(onDisk(disk));
    expect(await run('ruleset take t; b = take(1); evaluate(b)', session)).toBe('1');
    disk.t = '1';
    expect(await run('ruleset take t; evaluate(b); evaluate(take(1))', session)).toBe('0\n0');
  });

  test('that is gone fails only where it is used, and its positions are still saved', async () => {
    const disk: Record<string, string> = {};
    const [first, second] = [new Session(onDisk(disk)), new Session(onDisk(disk))];
    await run('ruleset take t; b = take(1); G = ^', first);
    disk.t = 'gone';
    await second.resume(first.takeChanges(), first.modules);
    expect((await faultOf('b', second)).message).toMatch(/cannot read t; give the command/);
    expect(await run('G; save w; variables', second)).toMatch(
      /^\^\n.*\nb: cannot read t.*\nG = \^$/,
    );
    expect(await run('ruleset take u; evaluate(b); load w; b', second)).toBe('1\ntake("1")');
  });
});

describe('saved work', () => {
  test('keeps a code that was typed as a lone number, or with spaces', async () => {
    const call = (code) => ({
      call: 'takeAndBreak',
      args: [code, '4'],
      players: 2,
      coalition: null,
    });
    const session = new Session(onDisk({ old: work({ a: call('4'), b: call('0.7 7') }) }));
    expect(await run('load old; a; b', session)).toBe(
      'takeAndBreak("{4}", "4")\ntakeAndBreak("0.77", "4")',
    );
  });

  test('keeps the settings, sums of positions and positions of your own', async () => {
    const host = onDisk();
    const first = new Session(host);
    await run(
      'ruleset take t.mjs; players 3; coalition 2; convention elimination; b = take(4) + nim(1) + 1_2; save "a b"',
      first,
    );
    const second = new Session(host);
    expect((await faultOf('load a b', second)).message).toMatch(
      /a position of take; load that first/,
    );
    expect(await run('ruleset take t.mjs; load a b; variables', second)).toBe(
      await run('variables', first),
    );
  });

  const work = (variables: unknown, version = 1) =>
    JSON.stringify({
      kind: 'work',
      version,
      settings: { players: 3, coalition: null, convention: 'stuck-loses', style: 'ascii' },
      variables,
    });

  test.each([
    ['{"kind":', /not JSON/],
    ['[]', /a file that save wrote/],
    [work({}, 2), /version 1 of saved work; got 2/],
    [work({ G: { value: '1' }, H: null }), /damaged/],
    [work({ G: { svg: '<script/>' } }), /no known kind/],
    [work({ 'a b': true }), /no name/],
    [work({ G: { value: '1' }, Left: true }), /no name/],
    [work({ G: { call: 'save', args: ['x'], players: null, coalition: null } }), /load that first/],
  ])('%s is refused, and changes nothing', async (text, message) => {
    const session = new Session(onDisk({ text }));
    expect((await faultOf('G = *; load text', session)).message).toMatch(message);
    expect(await run('variables', session)).toBe(
      'values; convention stuck-loses; style ascii\nG = *',
    );
  });
});
