import { followers, LimitError, parse, toDot } from '@coalition-games/core';
import { toSvg, toTikz } from '@coalition-games/core/draw';
import * as two from '@coalition-games/twoplayer';
import { instance } from '@viz-js/viz';

const x = parse('*2 + 1_3', 3);

test('a game is drawn with each follower once, and each move with its players', async () => {
  const { objects, edges } = (await instance()).renderJSON(toDot(x)) as any;
  const games = objects.map(({ label }: any) => parse(label, 3));
  expect(new Set(games)).toEqual(new Set(followers(x)));
  const drawn = edges.flatMap(({ tail, head, label }: any) =>
    label.split(',').map((p: string) => `${games[tail]} ${+p} ${games[head]}`),
  );
  const moves = [...followers(x)].flatMap((from) =>
    [1, 2, 3].flatMap((p) => [...from.options(p)].map((to) => `${from} ${p} ${to}`)),
  );
  expect(drawn.sort()).toEqual(moves.sort());
  expect([
    toSvg(x).match(/<poly(?:line|gon)/g)!.length,
    toTikz(x).match(/\\draw/g)!.length,
  ]).toEqual([2 * edges.length, edges.length]);
});

test('a heap of 25 is drawn, and far larger games are refused', () => {
  expect(toSvg(parse('*25', 3))).toContain('>*24<');
  expect(() => toSvg(parse('*40', 3))).toThrow(LimitError);
  expect(() => toDot(parse('3000_1', 3))).toThrow(LimitError);
});

test('labels stay text', () => {
  const label = () => '<b>&"\\input{x}$%\0';
  expect(toSvg(x, { label })).toContain('&#60;b&#62;&#38;&#34;\\input{x}$% <');
  expect(toTikz(x, { label })).toContain(
    '{\\textless{}b\\textgreater{}\\&\\texttt{"}\\textbackslash{}input\\{x\\}\\$\\%\\ }',
  );
  expect(toTikz(x, { names: { '[#1]': x } })).toContain('{$\\texttt{[\\#1]}$}');
});

test('values are drawn down to their numbers, and lattices typeset', () => {
  expect(
    [...toDot(two.parse('{3|2||0}')).matchAll(/id=n\d, label="(.*)"/g)].map((match) => match[1]),
  ).toEqual(['{{3|2}|0}', '{3|2}', '0', '3', '2']);
  expect(toTikz(two.bornBy(2))).toContain('{$\\frac{1}{2}$}');
});
