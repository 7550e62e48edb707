/** A column is padded no further, so that one long game does not push the rest off the screen. */
const WIDEST = 60;

/** Lines of aligned columns. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, k) => {
      widths[k] = Math.max(widths[k] ?? 0, cell.length > WIDEST ? 0 : cell.length);
    });
  }
  const line = (row: readonly string[]): string =>
    row.map((cell, k) => cell.padEnd(widths[k]!)).join('  ');
  return rows.map((row) => `${line(row).trimEnd()}\n`).join('');
}
