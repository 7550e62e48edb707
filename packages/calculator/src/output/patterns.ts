// Patterns that a finite table suggests. None of them is a proof.

import type { Layout } from '../things/thing.js';

const PASSES = '(passes the limit on ';

const isLimitCell = (text: string): boolean => text.includes(PASSES);

/** What stands in a cell that is too much work. Only the limits that can be raised have public names. */
export function limitCell(limit: string | undefined): string {
  return `${PASSES}${limit === 'steps' || limit === 'positions' || limit === 'nodes' ? limit : 'size'})`;
}

const [FEWEST_ITEMS, FEWEST_PERIODS] = [8, 3];

/** The shortest period that repeats three times or more, over at least the last half. */
function periodOf(items: readonly string[]): { period: number; from: number } | undefined {
  const { length } = items;
  for (
    let period = 1;
    length >= FEWEST_ITEMS && period <= Math.min(length / FEWEST_PERIODS, 2000);
    period++
  ) {
    let from = length - period;
    while (from > 0 && items[from - 1] === items[from - 1 + period]) from--;
    if (length - from >= Math.max(FEWEST_PERIODS * period, length / 2)) return { period, from };
  }
  return undefined;
}

/** What the items suggest, if their labels count up by one. */
export function patternIn(
  items: readonly string[],
  name: string,
  labels?: readonly string[],
): string | undefined {
  const counts =
    labels?.every((label, k) => /^-?\d+$/.test(label) && Number(label) === Number(labels[0]) + k) ??
    true;
  const found = counts && !items.some(isLimitCell) ? periodOf(items) : undefined;
  if (!found) return undefined;
  return `looks periodic from ${name} ${labels?.[found.from] ?? found.from} on, with period ${found.period}; that is not proved`;
}

/** Down the rows of a table, and across the columns of a grid. */
export function patternsIn(
  [corner = '', ...heading]: readonly string[],
  rows: readonly (readonly string[])[],
  layout?: Layout,
): string | undefined {
  const [down, across] = layout?.kind === 'grid' ? [layout.down, layout.across] : [corner];
  const labels = rows.map(([label]) => label!);
  const columns = heading.map((_, k) => rows.map((row) => row[k + 1]!));
  const found =
    across === undefined
      ? columns.map((column, k) =>
          patternIn(column, `${down} =`, labels)?.replace(/^/, () => `${heading[k]!} `),
        )
      : [
          patternIn(
            rows.map((row) => row.slice(1).join('\n')),
            `${down} =`,
            labels,
          ),
          patternIn(
            columns.map((column) => column.join('\n')),
            `${across} =`,
            heading,
          ),
        ].map((pattern) => pattern && `the grid ${pattern}`);
  return found.filter(Boolean).join('\n') || undefined;
}
