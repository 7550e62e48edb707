// The rows of a command's table, before they are printed.
import { Answerer, limitOf, Queue, type Task, type Thing } from '@coalition-games/calculator';
import { limitCell } from '@coalition-games/calculator/formats';
import { failureAt, type Source, UsageError } from '../failure.js';
import type { Cells, Output } from './cells.js';

/** Cells that follow from the answers to some questions, which the queue may send to threads. */
export class Pending {
  constructor(
    readonly tasks: readonly Task[],
    readonly cellsOf: (answers: Thing[]) => Cells,
  ) {}
}

/** Rows that are worked out one by one, as they are printed. */
export interface Table<Given extends Cells = Cells> {
  /** What is asked in each row. */
  readonly givens: Iterable<Given>;
  /** A few givens that between them have every cell of all. They settle the columns in advance. */
  readonly samples: readonly Given[];
  /** With threads it is called some rows ahead. */
  readonly find: (given: Given) => Cells | Pending;
  /** The line that a row comes from, for its errors. */
  readonly sourceOf?: ((given: Given) => Source) | undefined;
  /** Whether results can be wider than their headings before the last column, so that all must be known first. */
  readonly isRagged?: boolean;
  /** Only the results, one a line, ready for a pipe. */
  readonly isBare?: boolean;
  /** Whether a bare canonical form carries its mark into a pipe or a file. */
  readonly isMarked?: boolean;
  /** Givens that get a column even if they are the same in every row. */
  readonly kept?: readonly string[];
  /** Fuller headings, for a person. */
  readonly headings?: Readonly<Record<string, string>>;
}

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export const isColumnOf = (name: string, key: string): boolean => plain(name) === plain(key);

export function headingOf(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** The cells that `--columns` names, in its order. */
export function chosenFrom(cells: Cells, columns: readonly string[]): Cells {
  const keys = Object.keys(cells);
  return Object.fromEntries(
    columns.map((name) => {
      const key = keys.find((one) => one === name) ?? keys.find((one) => isColumnOf(name, one));
      if (key !== undefined) return [key, cells[key]!];
      throw new UsageError(
        `there is no column ${name}; choose from ${keys.map(headingOf).join(', ')}`,
      );
    }),
  );
}

/**
 * The rows in order, each with what was found for it. Over ranges, a row that passes a limit says so in
 * the one cell `limit`, and the others still fill.
 */
export async function* rowsOf<Given extends Cells>(
  { queue = new Queue(new Answerer()), ranges, flags: { columns } }: Output,
  { givens, find, sourceOf }: Table<Given>,
): AsyncGenerator<[Given, Cells]> {
  function* pending(): Generator<Pick<Pending, 'tasks' | 'cellsOf'> & { given: Given }> {
    for (const given of givens) {
      const found = find(given);
      const { tasks, cellsOf } = found instanceof Pending ? found : new Pending([], () => found);
      yield { given, tasks, cellsOf };
    }
  }
  for await (const [{ given, cellsOf }, answers] of queue.run(pending())) {
    let cells: Cells;
    try {
      const failure = answers.find((answer) => answer instanceof Error);
      if (failure) throw failure;
      cells = cellsOf(answers as Thing[]);
      if (columns) cells = chosenFrom({ ...given, ...cells }, columns);
    } catch (error) {
      if (!ranges || limitOf(error) === undefined)
        throw sourceOf ? failureAt(sourceOf(given), error) : error;
      cells = { limit: limitCell(limitOf(error)) };
    }
    yield [given, cells];
  }
}
