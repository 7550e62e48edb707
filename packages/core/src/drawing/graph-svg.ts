import { colourOf, PAPER } from './colours.js';
import { type Diagram, diagramOf, type DotOptions, type Drawable } from './diagram.js';
import { label, line, type Point, type Shape } from './picture.js';
import { place } from './placement.js';
import { svgOf } from './svg.js';

function arrowhead([[x0, y0], [x1, y1]]: readonly [Point, Point], colour: string): Shape {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
  const corner = (side: number): Point => [x1 - 6 * dx + side * dy, y1 - 6 * dy - side * dx];
  return { kind: 'polygon', points: [[x1, y1], corner(2.5), corner(-2.5)], colour };
}

/**
 * What `toDot` describes, laid out as an SVG document.
 *
 * @throws `LimitError` for more than 600 moves, or 20,000 covers.
 *
 * @example
 * ```ts
 * import { toSvg } from '@coalition-games/nplayer/draw';
 * toSvg(parse('*2 + 1_3', 3)).includes('>* + 1_3<'); // => true
 * ```
 */
export function toSvg<T>(drawn: Drawable<T>, options: DotOptions<T> = {}): string {
  return svgOfDiagram(diagramOf('toSvg', drawn, options));
}

export function svgOfDiagram(diagram: Diagram): string {
  const { size, centres, routes } = place('toSvg', diagram);
  const moves = diagram.edges.map(({ players }, k) => ({
    ...routes[k]!,
    text: players.join(),
    colour: colourOf(players),
  }));
  const shapes = [
    ...moves.map(({ points, colour }) => line(points, colour, 1.2)),
    ...moves
      .filter(({ text }) => text !== '')
      .flatMap(({ points, middle: [x, y], text, colour }): Shape[] => {
        const width = 6 * text.length + 2;
        return [
          arrowhead(points.slice(-2) as [Point, Point], colour),
          { kind: 'box', at: [x - width / 2, y - 6], size: [width, 12], colour: PAPER },
          { ...label([x, y], text, 'middle', colour), isSmall: true },
        ];
      }),
    ...diagram.vertices.map((vertex, k) => ({ ...label(centres[k]!, vertex.label), vertex: k })),
  ];
  return svgOf({
    size,
    title: diagram.isHasse ? 'A Hasse diagram' : 'The followers of a game',
    shapes,
  });
}
