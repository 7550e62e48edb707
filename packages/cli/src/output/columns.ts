// `--columns`, and the grid that one column makes with two ranges.
import { limitCell } from '@coalition-games/calculator/formats';
import { LimitError } from '@coalition-games/core';
import { failureAt, UsageError } from '../failure.js';
import type { Range } from '../input/ranges.js';
import type { Cell, Cells } from './cells.js';
import type { Table } from './rows.js';

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export function headingOf(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function chosenFrom(cells: Cells, columns: readonly string[]): Cells {
  const keys = Object.keys(cells);
  return Object.fromEntries(
    columns.map((name) => {
      const key =
        keys.find((one) => one === name) ?? keys.find((one) => plain(one) === plain(name));
      if (key !== undefined) return [key, cells[key]!];
      throw new UsageError(
        `there is no column ${name}; choose from ${keys.map(headingOf).join(', ')}`,
      );
    }),
  );
}

/** Givens that are not chosen still label the rows. */
export function withColumns<Given extends Cells>(
  rows: Table<Given>,
  columns: readonly string[],
): Table<Given> {
  const isChosen = (key: string): boolean => columns.some((name) => plain(name) === plain(key));
  return {
    ...rows,
    moved: Object.keys(rows.samples[0]!).filter(isChosen),
    isBare: false,
    isRagged:
      rows.isRagged ??
      columns.some(
        (name) =>
          ['value', 'canonical', 'position'].includes(plain(name)) && name !== columns.at(-1),
      ),
    find: async (given) => chosenFrom({ ...given, ...(await rows.find(given)) }, columns),
  };
}

/** A row that passes a limit says so, and the others still fill. Its one cell stands for all that it lacks. */
export function pastLimits<Given extends Cells>(rows: Table<Given>): Table<Given> {
  return {
    ...rows,
    async find(given) {
      try {
        return await rows.find(given);
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        return { limit: limitCell(error.limit) };
      }
    },
  };
}

/** A row for each item of the first range, unless the table has more to tell apart than the two ranges. */
export function asGrid<Given extends Cells>(
  rows: Table<Given>,
  [down, across]: readonly [Range, Range],
): Table | undefined {
  const givens = [...rows.givens];
  if (givens.length !== down.items.length * across.items.length) return undefined;
  const corner = `${down.name} \\ ${across.name}`;
  const labels = down.items.map((item) => ({ [corner]: item }));
  return {
    givens: labels,
    samples: labels,
    kept: [corner],
    // Keys that are numbers would sort themselves.
    headings: Object.fromEntries(across.items.map((item, k) => [`column ${k}`, String(item)])),
    isGrid: true,
    async find(label) {
      const first = labels.indexOf(label as (typeof labels)[0]) * across.items.length;
      const cellOf = async (given: Given): Promise<Cells> => {
        try {
          return await rows.find(given);
        } catch (error) {
          throw rows.sourceOf ? failureAt(rows.sourceOf(given), error) : error;
        }
      };
      const found = await Promise.all(givens.slice(first, first + across.items.length).map(cellOf));
      return Object.fromEntries(
        found.map((cells, k): [string, Cell] => [`column ${k}`, Object.values(cells)[0]!]),
      );
    },
  };
}
