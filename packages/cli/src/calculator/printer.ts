import { linesOf, type Shown, type ShownTable } from '@coalition-games/calculator';
import {
  cellFor,
  phraseText,
  type TableCell,
  type TableFormat,
  tableText,
  tableWriter,
  type TableWriter,
} from '@coalition-games/calculator/formats';
import { printable } from '@coalition-games/core/internal/support';

/** Milliseconds for which rows are held, in the hope of knowing all widths. */
const PATIENCE = 1000;

/** The rows that settle the widths. Later rows of a grid are likely to be as wide as its widest cell. */
function samplesOf(heading: TableCell[], rows: TableCell[][], isWhole: boolean): TableCell[][] {
  const known = [heading, ...rows];
  if (isWhole || !heading[0]!.text.includes(' \\ ')) return known;
  const widest = known
    .flatMap((row) => row.slice(1))
    .reduce((a, b) => (b.text.length > a.text.length ? b : a));
  return [...known, heading.map((cell, k) => (k > 0 ? widest : cell))];
}

/** Prints the calculator's answers, and the rows of a long table as they are done. */
export class Printer {
  private table:
    { shown: ShownTable; since: number; printed: number; writer?: TableWriter } | undefined;

  private hasPrinted = false;

  constructor(
    private readonly format: TableFormat,
    private readonly out: (text: string) => void,
    private readonly remark: (text: string) => void,
  ) {}

  /** A table with the rows that are done. */
  progress(shown: ShownTable): void {
    // While threads work, nothing else would call.
    if (!this.table)
      setTimeout(() => {
        this.flush();
      }, PATIENCE + 1).unref();
    this.table = { since: Date.now(), printed: 0, ...this.table, shown };
    this.flush();
  }

  /** Long work should call this now and then. */
  flush(isDue = false): void {
    const { table, format } = this;
    if (!table || (!isDue && format === 'text' && Date.now() - table.since < PATIENCE)) return;
    const heading = table.shown.heading.map((text) => cellFor(format, { text }));
    const rows = table.shown.rows
      .slice(table.printed)
      .map((row) => row.map((cell) => cellFor(format, cell)));
    const start = table.writer
      ? ''
      : this.gap() +
        (table.writer = tableWriter(format, samplesOf(heading, rows, isDue))).start(heading);
    table.printed += rows.length;
    if (rows.length > 0) this.out(start + rows.map((row) => table.writer!.row(row)).join(''));
  }

  print(shown: Shown): void {
    if (this.table) this.finish();
    else if (this.format === 'text' || 'svg' in shown) this.out(this.gap() + linesOf(shown));
    else if ('text' in shown) this.out(this.gap() + phraseText(this.format, shown));
    else this.out(this.gap() + tableText(this.format, shown.heading, shown.rows));
    if ('note' in shown && shown.note) this.remark(`${printable(shown.note)}\n`);
  }

  /** Without a blank line, Markdown would read two tables as one. */
  private gap(): string {
    const gap = this.hasPrinted && this.format !== 'text' ? '\n' : '';
    this.hasPrinted = true;
    return gap;
  }

  /** Ends a table, also one that an error has cut short. */
  finish(): void {
    this.flush(true);
    if (this.table?.writer) this.out(this.table.writer.end);
    this.table = undefined;
  }
}
