import { patternsIn, tableWriter, type TableWriter } from '@coalition-games/calculator/formats';
import { table } from '@coalition-games/core/internal/support';
import { inlineLatex } from '@coalition-games/core/internal/text';
import { coalition, Coalition, coalitions } from '@coalition-games/nplayer';
import { failureAt, UsageError } from '../failure.js';
import type { Range } from '../input/ranges.js';
import type { CoalitionFlags } from '../options.js';
import type { Terminal } from '../terminal.js';
import { type Cell, type Cells, type Output, show, type Shown } from './cells.js';
import { asGrid, chosenFrom, headingOf as heading, pastLimits, withColumns } from './columns.js';
import type { Table } from './rows.js';

export type Givens<Given extends Cells> = Pick<Table<Given>, 'givens' | 'samples'>;

export function listed<Given extends Cells>(givens: readonly Given[]): Givens<Given> {
  return { givens, samples: givens };
}

/** Each of the givens for each chosen coalition. */
export function withEachCoalition<Given extends Cells>(
  { givens, samples }: Givens<Given>,
  flags: CoalitionFlags,
  players: number,
): Givens<Given & { coalition: Coalition }> {
  const all = flags.coalition
    ? [coalition(players, flags.coalition)]
    : coalitions(players).toArray();
  function* rows(): Generator<Given & { coalition: Coalition }> {
    for (const given of givens) for (const C of all) yield { ...given, coalition: C };
  }
  return {
    givens: rows(),
    samples: [
      ...samples.map((given) => ({ ...given, coalition: all[0]! })),
      ...all.map((C) => ({ ...samples[0]!, coalition: C })),
    ],
  };
}

function jsonText(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );
}

export function printJSON(terminal: Terminal, data: unknown): void {
  const lines = Array.isArray(data)
    ? `[\n${data.map((record) => `  ${jsonText(record)}`).join(',\n')}\n]`
    : jsonText(data);
  terminal.out(`${lines}\n`);
}

const ROWS_AHEAD = 64;
const CHUNK = 2 ** 16;
const PATIENCE_MILLISECONDS = 50;

/** Prints each piece at once, since the next may take long. Now and then it waits for the reader. */
export async function stream(
  terminal: Terminal,
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  let [waiting, drained] = [0, 0];
  for await (const piece of pieces) {
    terminal.out(piece);
    if ((waiting += piece.length) < CHUNK && Date.now() - drained < PATIENCE_MILLISECONDS) continue;
    await terminal.drain();
    [waiting, drained] = [0, Date.now()];
  }
}

/** The rows in order, each with what was found for it. */
async function* rowsOf<Given extends Cells>({
  givens,
  find,
  sourceOf,
}: Table<Given>): AsyncGenerator<[Given, Cells]> {
  const ahead: Promise<[Given, Cells]>[] = [];
  for (const given of givens) {
    const found = find(given);
    const row = Promise.resolve(found).then(
      (cells): [Given, Cells] => [given, cells],
      (error: unknown) => {
        throw sourceOf ? failureAt(sourceOf(given), error) : error;
      },
    );
    // A failure is raised when its row is due.
    row.catch(() => undefined);
    if (ahead.push(row) > ROWS_AHEAD || !(found instanceof Promise)) yield await ahead.shift()!;
  }
  for (const row of ahead) yield await row;
}

async function* jsonLines<Given extends Cells>(rows: Table<Given>): AsyncGenerator<string> {
  const plain = (cell: Cell): unknown => (cell instanceof Coalition ? [...cell.members] : cell);
  let before = '[\n';
  for await (const [given, found] of rowsOf(rows)) {
    const entries = Object.entries({ ...given, ...found }).map(([key, cell]) => [key, plain(cell)]);
    yield `${before}  ${jsonText(Object.fromEntries(entries))}`;
    before = ',\n';
  }
  yield '\n]\n';
}

const words = (text: string): Shown => ({ text, kind: 'words' });

/** Givens that are the same in every row are left out. */
async function* linesOf<Given extends Cells>(
  output: Output,
  rows: Table<Given>,
): AsyncGenerator<string> {
  const { samples, isRagged, kept, headings } = rows;
  const { format = 'text', header = true } = output.flags;
  const isBare = rows.isBare === true && format === 'text';
  const mark =
    isBare && output.terminal.outputIsPassedOn && output.flags.style !== 'latex'
      ? rows.mark
      : undefined;
  const varies = (key: string): boolean =>
    kept?.includes(key) === true || samples.some((given) => given[key] !== samples[0]![key]);
  const keys = isBare
    ? []
    : Object.keys(samples[0]!).filter((key) => varies(key) && !rows.moved?.includes(key));
  const known = new Map<Cell, Shown>();
  const showGivens = (given: Given): Shown[] =>
    keys.map(
      (key) =>
        known.get(given[key]!) ??
        known.set(given[key]!, show(output, given[key]!)).get(given[key]!)!,
    );
  const title = (key: string): Shown =>
    words(
      (output.terminal.outputIsRead || rows.isGrid ? headings?.[key] : undefined) ?? heading(key),
    );
  const [held, start]: [[Given, Cells][], number] = [[], Date.now()];
  /** The keys of the answers, once a row has shown them. */
  let answers: string[] | undefined;
  let writer: TableWriter | undefined;
  const rowOf = ([given, found]: [Given, Cells]): Shown[] => [
    ...showGivens(given),
    ...('limit' in found
      ? (answers ?? ['limit']).map((key) => given[key] ?? found.limit!)
      : Object.values(found)
    ).map((cell) => show(output, cell, given.coalition)),
    ...(mark ? [words(mark)] : []),
  ];
  const titlesOf = (): Shown[] => [...keys, ...(answers ?? ['limit'])].map(title);
  /** The rows of `--for`, in which a pattern may show. */
  const printed: string[][] = [];
  const lineOf = (row: Shown[]): string => {
    if (output.ranges) printed.push(row.map(({ text }) => text));
    return writer!.row(row);
  };
  const release = (): string => {
    const titles = isBare ? undefined : titlesOf();
    const shown = held.splice(0).map(rowOf);
    writer = tableWriter(format, [
      ...shown,
      ...(titles ? [titles] : []),
      ...samples.map(showGivens),
    ]);
    return writer.start(header ? titles : undefined) + shown.map(lineOf).join('');
  };
  try {
    for await (const row of rowsOf(rows)) {
      if (!('limit' in row[1])) answers ??= Object.keys(row[1]);
      const waitsForWidths =
        format === 'text' &&
        (isRagged === true || (rows.isGrid === true && Date.now() - start < 1000));
      if (writer) yield lineOf(rowOf(row));
      else if (held.push(row) && answers && !waitsForWidths) yield release();
    }
  } finally {
    // Rows that were held for their widths are printed after a failure too.
    if (held.length > 0) yield release();
  }
  yield writer?.end ?? '';
  const remark =
    output.ranges &&
    patternsIn(
      titlesOf().map(({ text }) => text),
      printed,
    );
  if (remark) output.terminal.err(`${remark}\n`);
}

/** Prints JSON or a table. */
export async function report<Given extends Cells>(
  output: Output,
  all: Table<Given>,
): Promise<void> {
  const {
    terminal,
    flags: { columns, json },
    ranges,
    drawGrid,
  } = output;
  const mayBeGrid = ranges?.length === 2 && columns?.length === 1 && !json;
  const chosen = columns
    ? withColumns(mayBeGrid ? { ...all, givens: [...all.givens] } : all, columns)
    : all;
  const rows = ranges ? pastLimits(chosen) : chosen;
  const grid = mayBeGrid ? asGrid(rows, ranges as [Range, Range]) : undefined;
  if (drawGrid && !grid)
    throw new UsageError(
      'a picture needs a grid: two --for, one of --columns, and one answer for each position',
    );
  if (!grid) return stream(terminal, json ? jsonLines(rows) : linesOf(output, rows));
  if (!drawGrid) return stream(terminal, linesOf(output, grid));
  const done = new Map<Cells, Cells>();
  for await (const [given, found] of rowsOf(grid)) done.set(given, found);
  const texts = Array.from(done, ([given, found]) =>
    Object.values({ ...given, ...found }).map((cell) => show(output, cell).text),
  );
  if (await drawGrid([[grid.kept![0]!, ...Object.values(grid.headings!)], ...texts]))
    await stream(
      terminal,
      linesOf(output, { ...grid, isRagged: true, find: (given) => done.get(given)! }),
    );
}

/** Prints rows that are already text, under the first as their heading. */
export function reportRows(
  { terminal, flags }: Output,
  [titles, ...rows]: readonly (readonly Shown[])[],
): void {
  const writer = tableWriter(flags.format ?? 'text', [titles!, ...rows]);
  terminal.out(
    writer.start(flags.header === false ? undefined : titles) +
      rows.map((row) => writer.row(row)).join('') +
      writer.end,
  );
}

/** Prints the facts about one thing. As text they stand one a line, without those that do not exist. */
export function reportFacts(output: Output, facts: Cells): void {
  const { terminal, flags } = output;
  const chosen = flags.columns ? chosenFrom(facts, flags.columns) : facts;
  const entries = Object.entries(chosen);
  if (flags.json) printJSON(terminal, [chosen]);
  else if ((flags.format ?? 'text') !== 'text')
    reportRows(output, [
      entries.map(([key]) => words(heading(key))),
      entries.map(([, cell]) => show(output, cell)),
    ]);
  else
    terminal.out(
      table(
        entries.flatMap(([key, cell]) =>
          cell === null ? [] : [[heading(key), inlineLatex(show(output, cell).text)]],
        ),
      ),
    );
}
