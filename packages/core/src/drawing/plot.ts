import { FAINT } from './colours.js';
import { type Caption, label, line, type Point, type Shape } from './picture.js';
import { svgWithShapes } from './svg.js';

export const PLOT_WIDTH = 720;
const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 64, 24, 20, 52];

/** An axis from 0 to `most`. */
interface Axis {
  readonly name: string;
  readonly most: number;
  readonly tick?: (n: number) => string | Caption;
}

/** Round numbers from 0 to about `most`. */
function ticks(most: number): number[] {
  const decade = 10 ** Math.floor(Math.log10(Math.max(most / 8, 1)));
  const step = decade * [1, 2, 5, 10].find((factor) => factor * decade * 8 >= most)!;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, k) => k * step);
}

/** An SVG document with axes, and the marks that `draw` makes at their places. */
export function plot(
  title: string,
  across: Axis,
  { name, most, tick = String }: Axis,
  draw: (at: (x: number, y: number) => Point) => Shape[],
): string {
  const at = (x: number, y: number): Point => [
    LEFT + ((PLOT_WIDTH - LEFT - RIGHT) * x) / across.most,
    HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * y) / (1.03 * most),
  ];
  const shapes = [
    ...ticks(most).flatMap((n) => [
      line([at(0, n), at(across.most, n)], FAINT, 0.5),
      label([LEFT - 8, at(0, n)[1]], tick(n), 'end'),
    ]),
    ...ticks(across.most).map((x) => label([at(x, 0)[0], HEIGHT - BOTTOM + 16], String(x))),
    label([PLOT_WIDTH / 2, HEIGHT - 14], across.name),
    label([LEFT - 8, 10], name, 'end'),
    ...draw(at),
  ];
  return svgWithShapes({ size: [PLOT_WIDTH, HEIGHT], title, shapes });
}
