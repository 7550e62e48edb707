// The form table(…): its ranges, and the cells that they give.
import { GameError } from '@coalition-games/core';
import { limitError, limits, shorten } from '@coalition-games/core/internal/support';
import { limitCell, withItems } from './cells.js';
import type { Settings } from './context.js';
import { kindOf, wholeOf } from './functions/types.js';
import { changeOf, RANGED } from './settings.js';
import { innerText } from './show.js';
import { Fault } from './syntax/fault.js';
import type { Expression, Range, TableForm } from './syntax/tree.js';
import { bare, reduced } from './things/reduced.js';
import { isList, Made, Table, type Thing } from './things/thing.js';

export type Bindings = ReadonlyMap<string, Thing>;

/** A table whose cells are yet to be worked out. */
export interface Plan {
  readonly heading: readonly string[];
  readonly labels: readonly Thing[];
  readonly cell: (row: number, column: number) => Thing;
}

const textOf = (thing: Thing): string =>
  innerText(thing, { style: 'ascii', most: limits.printedLength });

function checkSize(size: number | bigint): void {
  if (size > limits.cells)
    throw limitError('cells', `a table can have at most ${limits.cells} cells`);
}

export function itemsOf({ name }: Range, first: Thing, last: Thing | undefined): readonly Thing[] {
  if (last !== undefined) {
    const [from, to] = [wholeOf(first), wholeOf(last)];
    if (from === undefined || to === undefined || to < from)
      throw new GameError(
        `the range of ${name} must go up from one whole number to another, as in 1..8`,
      );
    checkSize(to - from + 1n);
    return Array.from({ length: Number(to - from) + 1 }, (_, k) => from + BigInt(k));
  }
  if (isList(first) && first.length > 0) return first;
  const [[thing], purposes] = bare([first]);
  const content = thing instanceof Made ? thing.content : undefined;
  const order =
    content?.kind === 'lattice'
      ? content.lattice
      : content?.kind === 'poset'
        ? content.poset
        : undefined;
  if (!order)
    throw new GameError(
      `${name} must range over numbers such as 1..8, a list with items, or a lattice; got ${kindOf(first)}`,
    );
  checkSize(order.count());
  return Array.from(order as Iterable<Thing>, (item) => reduced(item, purposes));
}

/** Puts the items into a text, where it has `$a` or `${a}`. */
export function filledIn(text: string, bindings: Bindings): string {
  return withItems(text, (name, typed) => {
    const item = bindings.get(name);
    if (item !== undefined) return textOf(item);
    throw new GameError(
      `${shorten(typed)} is none of the table's ranges; braces end a name, as in "\${a}x$b"`,
    );
  });
}

/** A range with the name of a setting sets that for its cells. */
export function withRanged<S extends Settings>(settings: S, bindings: Bindings): S {
  return RANGED.filter((name) => bindings.has(name)).reduce(
    (before, name) => ({ ...before, ...changeOf(before, name, textOf(bindings.get(name)!)) }),
    settings,
  );
}

/** Who wins for each starter, in a cell's room. */
function flattened(thing: Thing): Thing {
  if (!(thing instanceof Table) || thing.heading[0] !== 'starter') return thing;
  return thing.rows.map(([, answer]) => textOf(answer!).replace('nobody', '-')).join('/');
}

export function planOf(
  text: string,
  { body, ranges }: TableForm,
  items: readonly (readonly Thing[])[],
  evaluate: (expression: Expression, bindings: Bindings) => Thing,
): Plan {
  const columns = body.kind === 'list' ? body.items : [body];
  checkSize(items.reduce((count, { length }) => count * length, columns.length));
  const cellOf = (expression: Expression, chosen: readonly Thing[]): Thing => {
    try {
      return flattened(
        evaluate(expression, new Map(ranges.map(({ name }, k) => [name, chosen[k]!]))),
      );
    } catch (error) {
      if (error instanceof Fault && error.limit !== undefined) return limitCell(error.limit);
      throw error;
    }
  };
  const names = ranges.map(({ name }) => name);
  if (ranges.length === 2 && body.kind !== 'list') {
    const [down, across] = items as [Thing[], Thing[]];
    return {
      heading: [names.join(' \\ '), ...across.map(textOf)],
      labels: down,
      cell: (row, column) => cellOf(body, [down[row]!, across[column]!]),
    };
  }
  const rows = items.reduce<Thing[][]>(
    (tuples, range) => tuples.flatMap((tuple) => range.map((item) => [...tuple, item])),
    [[]],
  );
  return {
    heading: [
      names.join(', '),
      ...columns.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' ')),
    ],
    labels: rows.map((tuple) => (tuple.length === 1 ? tuple[0]! : tuple.map(textOf).join(', '))),
    cell: (row, column) => cellOf(columns[column]!, rows[row]!),
  };
}

export function tableOf({ heading, labels, cell }: Plan): Table {
  return new Table(
    heading,
    labels.map((label, row) => [label, ...heading.slice(1).map((_, column) => cell(row, column))]),
  );
}
