// Prints a table as it fills, for the commands and for the calculator.
import type { Layout } from '@coalition-games/calculator';
import {
  type TableCell,
  type TableFormat,
  tableWriter,
  type TableWriter,
} from '@coalition-games/calculator/formats';

type Row = readonly TableCell[];

/** Milliseconds for which the rows of a grid or of the calculator are held, in the hope of knowing all widths. */
export const PATIENCE = 1000;

export interface TableStart {
  readonly format: TableFormat;
  readonly layout?: Layout | undefined;
  readonly heading: Row | undefined;
  /** Whether the heading only settles the widths. */
  readonly hidesHeading?: boolean;
  /** Cells that later rows are known to have. */
  readonly samples?: readonly Row[];
  /** Milliseconds for which rows of text are held, since the widths are settled by the first that are printed. */
  readonly patience: number;
}

export class TablePrinter {
  private readonly held: Row[] = [];
  private readonly since = Date.now();
  private writer: TableWriter | undefined;

  constructor(
    private readonly start: TableStart,
    private readonly out: (text: string) => void,
  ) {
    // While threads work, nothing else would call.
    if (start.patience > 0 && start.patience < Infinity)
      setTimeout(() => {
        this.flush();
      }, start.patience + 1).unref();
  }

  add(rows: readonly Row[]): void {
    for (const row of rows) this.held.push(row);
    this.flush();
  }

  /** Long work should call this now and then. */
  flush(isWhole = false): void {
    const { format, patience, heading, hidesHeading } = this.start;
    if (
      this.held.length === 0 ||
      (!isWhole && format === 'text' && Date.now() - this.since < patience)
    )
      return;
    const top = this.writer
      ? ''
      : (this.writer = this.writerFor(isWhole)).start(hidesHeading ? undefined : heading);
    this.out(
      top +
        this.held
          .splice(0)
          .map((row) => this.writer!.row(row))
          .join(''),
    );
  }

  /** Ends the table, also one that an error has cut short. */
  finish(): void {
    this.flush(true);
    if (this.writer) this.out(this.writer.end());
  }

  private writerFor(isWhole: boolean): TableWriter {
    const { format, layout, heading, samples = [] } = this.start;
    const known = [...this.held, ...(heading ? [heading] : []), ...samples];
    if (layout?.kind === 'grid' && !isWhole) {
      // Later rows of a grid are likely to be as wide as its widest cell.
      const widest = known
        .flatMap((row) => row.slice(1))
        .reduce((a, b) => (b.text.length > a.text.length ? b : a));
      known.push(known[0]!.map((cell, k) => (k > 0 ? widest : cell)));
    }
    return tableWriter(format, known, layout);
  }
}
