// The ranges that a table runs over, in the calculator's `table(…)` and in `play --for`.
import { GameError } from '@coalition-games/core';
import { limitError, limits, shorten } from '@coalition-games/core/internal/support';
import { innerText } from './output/show.js';
import type { Layout, Thing } from './things/thing.js';

export interface Range {
  readonly name: string;
  readonly items: readonly Thing[];
}

/** One item of each range, by its name. */
export type Bindings = ReadonlyMap<string, Thing>;

export const plainTextOf = (thing: Thing): string =>
  innerText(thing, { style: 'ascii', most: limits.printedLength });

export function checkCells(count: number | bigint): void {
  if (count > limits.cells)
    throw limitError('cells', `a table can have at most ${limits.cells} cells`);
}

export function wholeNumbers(first: bigint, last: bigint): bigint[] {
  checkCells(last - first + 1n);
  return Array.from({ length: Number(last - first) + 1 }, (_, k) => first + BigInt(k));
}

/** Every choice of items. The first range changes slowest. */
export function bindingsOf(ranges: readonly Range[], columns = 1): Bindings[] {
  checkCells(ranges.reduce((count, { items }) => count * items.length, columns));
  return ranges.reduce<Bindings[]>(
    (chosen, { name, items }) =>
      chosen.flatMap((bindings) => items.map((item) => new Map(bindings).set(name, item))),
    [new Map()],
  );
}

/** Arranges one cell for each of `bindingsOf` two ranges as a grid. */
export function gridOf<T>(
  [down, across]: readonly [Range, Range],
  cells: readonly T[],
): { layout: Layout; heading: Thing[]; rows: { label: Thing; cells: T[] }[] } {
  const width = across.items.length;
  return {
    layout: { kind: 'grid', down: down.name, across: across.name },
    heading: [`${down.name} \\ ${across.name}`, ...across.items],
    rows: down.items.map((label, k) => ({ label, cells: cells.slice(k * width, (k + 1) * width) })),
  };
}

/** Puts the items into a text, where it has `$a` or `${a}`. `onName` hears each name that it has. */
export function filledIn(
  text: string,
  bindings: Bindings,
  onName?: (name: string, typed: string) => void,
): string {
  return text.replace(
    /\$(?:\{([^{}]*)\}|(\p{L}[\p{L}\d_]*))/gu,
    (typed, braced?: string, bare?: string) => {
      const name = (braced ?? bare)!.trim().normalize();
      onName?.(name, typed);
      if (bindings.has(name)) return plainTextOf(bindings.get(name)!);
      throw new GameError(
        `${shorten(typed)} is none of the table's ranges; braces end a name, as in "\${a}x$b"`,
      );
    },
  );
}
