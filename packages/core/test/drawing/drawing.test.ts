import { drawGrid, drawLevels, toTikz } from '@coalition-games/nplayer/draw';
import { coalition, LimitError, parse, upperBound } from '@coalition-games/nplayer';
import { drawTree } from '@coalition-games/core/draw';
import * as two from '@coalition-games/twoplayer';
import { arbitraryValue } from '@coalition-games/twoplayer/arbitraries';
import { drawThermograph } from '@coalition-games/twoplayer/draw';
import fc from 'fast-check';

test('a tree has one line a move, and a huge one is refused', () => {
  expect(drawTree(parse('{0,{0||0}||{0||0}}')).match(/<polyline/g)).toHaveLength(7);
  expect(() => drawTree(upperBound(coalition(3, [1, 2]), 60))).toThrow(LimitError);
});

test('a thermograph stays inside its picture, at any scale', () => {
  const extremes = [`{${10n ** 400n}|0}`, `1/${2n ** 300n}`, '7'].map((text) => two.parse(text));
  fc.assert(
    fc.property(fc.oneof(arbitraryValue({ maxBirthday: 6 }), fc.constantFrom(...extremes)), (g) => {
      const points = [...drawThermograph(g).matchAll(/points="([^"]*)"/g)].flatMap((match) =>
        match[1].split(' '),
      );
      return points
        .map((point) => point.split(',').map(Number))
        .every(([x, y]) => x >= 0 && x <= 480 && y >= 0 && y <= 340);
    }),
  );
});

test('the name of a value is typeset', () => {
  const svg = drawThermograph(two.parse('^<2>'));
  expect([svg, toTikz(svg)]).toEqual([
    expect.stringContaining('>↑²<'),
    expect.stringContaining('{${\\uparrow}^{2}$}'),
  ]);
});

test('TikZ defines only real colours, for a filled band too', () => {
  const levels = [0, 3, 0].map((log10) => ({ log10, standardError: 0.5 }));
  const tikz = toTikz(drawLevels(levels));
  expect(
    tikz.match(/\{HTML\}\{[^}]*\}/g)!.filter((colour) => !/\{[\dA-F]{6}\}$/.test(colour)),
  ).toEqual([]);
  expect(tikz).toMatch(/\\fill\[ink\d\] .* -- cycle;/);
});

test("a grid's headings and legend are typeset and whole, its text stays text, and it fits the line", () => {
  const long = `</metadata>\\input{x} ${'long '.repeat(20)}end`;
  const svg = drawGrid([
    ['x', two.parse('^'), 'b'],
    [1, two.parse('+-1'), long],
  ]);
  expect(svg.match(/<\/metadata>/g)).toHaveLength(1);
  for (const shown of ['>↑<', '>±1<', 'long end<']) expect(svg).toContain(shown);
  for (const shown of ['\\linewidth', '{${\\uparrow}$}', '{$\\pm 1$}', 'long\\ end}'])
    expect(toTikz(svg)).toContain(shown);
  expect(toTikz(svg)).not.toContain('\\input');
});
