import { drawGrid } from '@coalition-games/nplayer/draw';
import { limits } from '@coalition-games/core/internal/support';
import type { Context } from '../context.js';
import { bare } from '../things/reduced.js';
import { tableText } from '../output/formats.js';
import { flattened, innerText, isItem, show, type ShownTable } from '../output/show.js';
import { ByCoalition, Table, type Thing } from '../things/thing.js';
import { define, type Definition, takes } from './define.js';
import { picture } from './structure.js';
import type { Type } from './types.js';

const TABLE: Type<Table> = {
  name: 'table',
  accepts: (thing) => thing instanceof Table || thing instanceof ByCoalition,
  convert: (thing) => (thing instanceof ByCoalition ? flattened(thing) : (thing as Table)),
};

/** Games stay games, so that the picture can typeset them. */
function gridPicture(
  { heading, rows }: Table,
  { style, reserved }: Pick<Context, 'style' | 'reserved'>,
): string {
  const cellOf = (thing: Thing): unknown =>
    isItem(thing) ? thing : innerText(thing, { style, reserved, most: limits.printedLength });
  return drawGrid(
    [heading, ...rows].map((row) => row.map((thing) => cellOf(bare([thing])[0][0]!))),
  );
}

const EXAMPLE = 'table(outcome(cram("${a}x$b")), a = 1..2, b = 1..4)';

export const TABLES: readonly Definition[] = [
  // The parser reads this form itself, so that its ranges can name things.
  define(
    'table',
    'A row for each item of a range, as in table([x, mean(x)], x = [1, {2|0}]); two ranges and one answer give a grid; a range such as convention = conventions sets that setting',
    EXAMPLE,
  ),
  ...(
    [
      ['toCsv', 'csv', 'CSV'],
      ['toMarkdown', 'markdown', 'Markdown'],
      ['toLatex', 'latex', 'a LaTeX tabular'],
    ] as const
  ).map(([name, format, title]) =>
    define(
      name,
      `A table as ${title}`,
      `${name}(${EXAMPLE})`,
      takes([TABLE], ({ style, reserved }, table) =>
        tableText(
          format,
          show(table, {
            style,
            reserved,
            most: limits.printedLength,
            wantsLatex: true,
          }) as ShownTable,
        ),
      ),
    ),
  ),
  define(
    'drawGrid',
    'A table as a picture, with a colour for each answer',
    `drawGrid(${EXAMPLE})`,
    takes([TABLE], (context, table) => picture(gridPicture(table, context))),
  ),
];
