import { cli } from '../harness.js';

const play = (line: string) => cli(['play', ...line.split(' ')]);

test.each([
  [
    'domineering ${a}x$b --for a=2..3 --for b=3,2 --columns value --format csv',
    "a \\ b,3,2\n2,{2|-1/2},'+-1\n3,'+-1,{1/2|-2}\n",
  ],
  [
    'nim $a --for a=1..2 --columns value,a',
    'position  value  a\n1         *      1\n2         *2     2\n',
  ],
  ['nim 3 --columns outcome', 'outcome  N\n'],
  [
    'nim $a,$b --for a=1..1 --for b=500..501 -n 3 --preferences 2,1,3/2,1,3/3,1,2 --first 1 --columns 1starts --no-header',
    '1      2  (passes the limit on size)\n',
  ],
  [
    'nim $a --for a=501,1,502 -n 3 --preferences 2,1,3/2,1,3/3,1,2 --first 1 --format csv',
    'a,position,1 starts\n501,501,(passes the limit on size)\n1,1,1\n502,502,(passes the limit on size)\n',
  ],
  [
    'clobber ${a}x$b --for a=1..2 --for b=2..3 --columns value --format csv',
    'a \\ b,2,3\n1,*,*\n2,*,0\n',
  ],
])('play %s', async (line, out) => {
  expect((await play(line.replace('$a,$b', '[$a,$b]'))).out.replace(/ +/g, ' ')).toBe(
    out.replace(/ +/g, ' '),
  );
});

test.each([
  ['nim 3 --for a=1..2', /single quotes/],
  ['nim $b --for a=1..2', /\$b has no --for/],
  ['nim $a --for a=2..1', /must go up/],
  ['nim $a --for a=1..2 --svg -', /needs a grid/],
  ['nim 3 --columns worth', /no column worth; choose from value/],
])('play %s is refused', async (line, message) => {
  expect(await play(line)).toMatchObject({ code: 2, err: expect.stringMatching(message) });
});

test('a table says when it looks periodic, but not for cells past a limit', async () => {
  expect((await play('{1,3,4} $a --for a=0..21 --columns outcome')).err).toBe(
    'outcome looks periodic from a = 0 on, with period 7; that is not proved\n',
  );
  expect((await play('nim $a --for a=501..520 -n 3 --preferences 2,1,3/2,1,3/3,1,2')).err).toBe('');
});

test('a grid is drawn with a legend, in which text stays text', async () => {
  const { out } = await play('cram ${a}x$b --for a=1..2 --for b=1..2 --columns outcome --tikz -');
  expect(out).toMatch(/^\\begin\{tikzpicture\}.*textbackslash.*\{N\};.*\{P\};/s);
  expect(
    (await cli(['run', '-', '--format', 'latex'], 'table(x, x = ["50% & <b>"])')).out,
  ).toContain('50\\%');
});

test.each([
  ['csv', "a,a\n1,1\n\nb,b\n2,2\n\n'+-1\n\n50% a_b\n\n<a>\nb^2\n"],
  [
    'markdown',
    '| a | a |\n| --- | --- |\n| 1 | 1 |\n\n| b | b |\n| --- | --- |\n| 2 | 2 |\n\n`+-1`\n\n50% a\\_b\n\n    <a>\n    b^2\n',
  ],
  [
    'latex',
    expect.stringMatching(
      /tabular\}\n\n\\begin.*\n\n\$\\pm 1\$\n\n50\\%[^_]*\\_b\n\n[^<^]*\\newline\n[^^]*$/s,
    ),
  ],
])('as %s, the answers of a script stand apart, and text stays text', async (format, out) => {
  const script = 'table(a, a = 1..1)\ntable(b, b = 2..2)\n{1|-1}\n"50% a_b"\n"<a>\nb^2"';
  expect((await cli(['run', '-', '--format', format], script)).out).toEqual(out);
});
