// The layout of a thermograph, once its numbers have been scaled.
import {
  type Caption,
  COLOURS,
  FAINT,
  INK,
  label,
  line,
  type Point,
  type Shape,
  svgWithShapes,
} from '@coalition-games/core/internal/drawing';

const [WIDTH, HEIGHT, SIDE, TOP, BOTTOM] = [480, 340, 80, 44, 44];

/** A place along an axis, from 0 to 1, and its text. */
type Mark = readonly [share: number, text: Caption];

/** A thermograph, scaled to the unit square. The most important marks come first. */
interface Walls {
  readonly title: string;
  readonly caption: Caption;
  readonly walls: readonly (readonly Point[])[];
  /** The foot of the mast. */
  readonly mast: Point;
  readonly zero: number;
  readonly temperatures: readonly Mark[];
  readonly stops: readonly Mark[];
}

/** Those marks that have room, at their places in the picture. */
function spaced(marks: readonly Mark[], place: (share: number) => number, gap: number): Mark[] {
  const kept: Mark[] = [];
  for (const [share, text] of marks)
    if (kept.every(([at]) => Math.abs(at - place(share)) >= gap)) kept.push([place(share), text]);
  return kept;
}

export function drawWalls({
  title,
  caption,
  walls,
  mast,
  zero,
  temperatures,
  stops,
}: Walls): string {
  const up = (share: number): number => HEIGHT - BOTTOM - 0.8 * (HEIGHT - TOP - BOTTOM) * share;
  const across = (share: number): number => SIDE + 20 + (WIDTH - 2 * SIDE) * share;
  const at = ([x, t]: Point): Point => [across(x), up(t)];
  const level = (y: number): Point[] => [
    [SIDE, y],
    [WIDTH - 30, y],
  ];
  const rule = (points: Point[]): Shape => ({ ...line(points, FAINT), isDashed: true });
  const shapes = [
    label([WIDTH / 2, 18], caption),
    label([SIDE - 8, TOP - 4], 'temperature', 'end'),
    ...spaced(temperatures, up, 14).flatMap(([y, text]) => [
      rule(level(y)),
      label([SIDE - 8, y], text, 'end'),
    ]),
    ...spaced(stops, across, 36).flatMap(([x, text]) => [
      rule([
        [x, HEIGHT - BOTTOM],
        [x, up(mast[1])],
      ]),
      label([x, HEIGHT - BOTTOM + 16], text),
    ]),
    line(level(up(zero)), INK),
    ...walls.map((wall, side) => line(wall.map(at), COLOURS[side]!, 2.5)),
    line([at(mast), [across(mast[0]), TOP]], INK, 2.5),
  ];
  return svgWithShapes({ size: [WIDTH, HEIGHT], title, shapes });
}
