import { linesOf, type Phrase, type Shown, type ShownTable } from '@coalition-games/calculator';
import {
  cellFor,
  phraseText,
  type TableCell,
  type TableFormat,
  tableText,
} from '@coalition-games/calculator/formats';
import { printable } from '@coalition-games/core/internal/support';
import { PATIENCE, TablePrinter } from '../output/table-printer.js';

/** Prints the calculator's answers. */
export class Printer {
  /** The table that is being filled. */
  private table: TablePrinter | undefined;
  private hasPrinted = false;

  constructor(
    private readonly format: TableFormat,
    private readonly out: (text: string) => void,
    private readonly remark: (text: string) => void,
  ) {}

  /** Takes the newest row of a table that is being filled. */
  progress({ layout, heading, rows }: ShownTable): void {
    const { format } = this;
    const cellsOf = (row: readonly Phrase[]): TableCell[] =>
      row.map((cell) => cellFor(format, cell));
    if (!this.table) this.beginAnswer();
    this.table ??= new TablePrinter(
      { format, layout, heading: cellsOf(heading), patience: PATIENCE },
      this.out,
    );
    this.table.add([cellsOf(rows.at(-1)!)]);
  }

  /** Long work should call this now and then. */
  flush(): void {
    this.table?.flush();
  }

  print(shown: Shown): void {
    if (this.table) this.finish();
    else {
      this.beginAnswer();
      if (this.format === 'text' || 'svg' in shown) this.out(linesOf(shown));
      else
        this.out('text' in shown ? phraseText(this.format, shown) : tableText(this.format, shown));
    }
    if ('note' in shown && shown.note) this.remark(`${printable(shown.note)}\n`);
  }

  finish(): void {
    this.table?.finish();
    this.table = undefined;
  }

  /** Without a blank line, Markdown would read two tables as one. */
  private beginAnswer(): void {
    if (this.hasPrinted && this.format !== 'text') this.out('\n');
    this.hasPrinted = true;
  }
}
