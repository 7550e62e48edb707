/** A column is padded no further, so that one long game does not push the rest off the screen. */
const WIDEST = 60;

type Row = readonly string[];

/**
 * Writes a row as a line, in columns that are wide enough for the given rows. A terminal needs its own
 * `widthOf`, since some signs take two cells there, and some none.
 */
export function columnsFor(
  rows: Iterable<Row>,
  widthOf = (text: string): number => text.length,
): (row: Row) => string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, k) => {
      widths[k] = Math.max(widths[k] ?? 0, cell.length > WIDEST ? 0 : widthOf(cell));
    });
  }
  const padded = (cell: string, k: number): string =>
    cell.length > WIDEST ? cell : cell + ' '.repeat(Math.max(0, (widths[k] ?? 0) - widthOf(cell)));
  return (row) => `${row.map(padded).join('  ').trimEnd()}\n`;
}

/** Lines of aligned columns. */
export function table(rows: readonly Row[], widthOf?: (text: string) => number): string {
  return rows.map(columnsFor(rows, widthOf)).join('');
}
