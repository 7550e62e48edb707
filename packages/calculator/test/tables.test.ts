import { Session } from '@coalition-games/calculator';
import { faultOf, inThreads, run } from './harness.js';

const rowsOf = async (text: string, session?: Session) =>
  (await run(text, session)).split('\n').map((line) => line.split(/ {2,}/));

test.each([
  [
    'table(a + a, a = -1..1)',
    [
      ['a', 'a + a'],
      ['-1', '-2'],
      ['0', '0'],
      ['1', '2'],
    ],
  ],
  [
    'table([x, -x], x = [^])',
    [
      ['x', 'x', '-x'],
      ['^', '^', 'v'],
    ],
  ],
  [
    'table(nimValue(nim("$a ${b}0")), a = 1..2, b = 1..1)',
    [
      ['a \\ b', '1'],
      ['1', '11'],
      ['2', '8'],
    ],
  ],
  [
    'table([a + b], a = 1..2, b = [*])',
    [
      ['a, b', 'a + b'],
      ['1, *', '1*'],
      ['2, *', '2*'],
    ],
  ],
  [
    'table(birthday(x), x = bornBy(0))',
    [
      ['x', 'birthday(x)'],
      ['0', '0'],
    ],
  ],
  [
    'players 3; table(outcome(nim(a)), a = 500..501)',
    [
      ['a', 'outcome(nim(a))'],
      ['500', '1/2/3'],
      ['501', '(passes the limit on size)'],
    ],
  ],
  ['table = 2; a = 7; table(a, a = table..table); a', [['a', 'a'], ['2', '2'], ['7']]],
])('%s', async (text, rows) => {
  expect(await rowsOf(text)).toEqual(rows);
});

test.each([
  ['table(a)', 'a range', 8],
  ['table(a, a = 3..1)', 'must go up', 10],
  ['table(a, a = 1..2, a = 1..2)', 'a is taken', 20],
  ['table(a, a = *)', 'must range over', 10],
  ['table(a, a = 1..999999999)', 'at most', 10],
  ['table(cram("$ax$b"), a = 1..2, b = 1..2)', 'braces end a name', 12],
  ['domineering("..|.q")', 'expected "." or "#"', 18],
  ['x = nim("1 2)\ny = nim("3")', 'never closed on its line', 9],
])('%j is refused', async (text, cause, column) => {
  const fault = await faultOf(text);
  expect([fault.message, fault.line, fault.column]).toEqual([
    expect.stringContaining(cause),
    1,
    column,
  ]);
});

test('rows come one by one, and a pattern is only said to look periodic', async () => {
  const outputs: any[] = [];
  for await (const { partial, shown } of new Session().run(
    'table(nimValue(takeAndBreak([1,2], a)), a = 1..9); nimSequence("0.77", 20)',
  ))
    outputs.push(partial?.rows.length ?? (shown as any).note);
  expect(outputs).toEqual([
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    expect.stringMatching(/looks periodic from a = 1 on, with period 3; that is not proved/),
    undefined,
  ]);
});

test('threads give the cells of a long table, and what fails there is tried here', async () => {
  const text = 'players 3; k = 2; table(podium(nim(a, b, k), 1), a = 1..3, b = 1..3)';
  const asked: unknown[] = [];
  const shared = await inThreads(text, {}, (question) => asked.push(question) === 2);
  expect([shared, asked.length > 4]).toEqual([await run(text), true]);
});

test('abbreviations keep clear of the variables', async () => {
  const game = '{{0,*|1_1|*2}|{0,*|1_1|*2}|}';
  expect(await run(`players 3; a = 0; b = 0; ${game}`)).toBe('c = {0,*|1_1|*2}; {c|c|}');
});

test.each([
  [
    'players 3',
    'convention',
    'conventions',
    ['stuck-loses', 'stuck-wins', 'last-mover', 'last-mover-loses', 'elimination', 'podium'],
    'outcome(clobber("2x3"))',
  ],
  ['convention last-mover', 'players', '2..4', ['2', '3', '4'], 'relativeOutcome(nim("1 1 2"))'],
  [
    'players 3',
    'preferences',
    '[0, 1, "2,1,3 / 2,1,3 / 3,1,2"]',
    ['0', '1', '2,1,3 / 2,1,3 / 3,1,2'],
    'podium(nim("2 2"), 1)',
  ],
  ['players 3', 'coalition', '[1, "1,3", 2]', ['1', '1,3', '2'], 'wins(domineering("2x2x2"), 1)'],
])(
  'after %s, a range named %s sets that for its cells alone',
  async (start, name, range, items, cell) => {
    const answers = (text: string) =>
      text
        .split('\n')
        .slice(1)
        .map((row) => row.split(/  +/)[1]);
    const expected = [];
    for (const item of items)
      expected.push(...answers(await run(`${start}; ${name} ${item}; table(${cell}, k = [0])`)));
    expect(new Set(expected).size).toBeGreaterThan(1);
    const session = new Session();
    const before = await run(`${start}; variables`, session);
    expect(answers(await run(`table(${cell}, ${name} = ${range})`, session))).toEqual(expected);
    expect(await run('variables', session)).toBe(before);
  },
);
