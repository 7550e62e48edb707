// `--for a=2..6`, which makes a position for each item from a text with `$a` in it.
import { withItems } from '@coalition-games/calculator/formats';
import { limits, shorten } from '@coalition-games/core/internal/support';
import { InvalidArgumentError } from 'commander';
import { type Source, UsageError } from '../failure.js';

export interface Range {
  readonly name: string;
  readonly items: readonly (string | number)[];
}

export function withRange(text: string, earlier: readonly Range[] = []): Range[] {
  const [, name, list] = /^\s*(\p{L}[\p{L}\d_]*)\s*=\s*(\S.*?)\s*$/u.exec(text.normalize()) ?? [];
  if (name === undefined || list === undefined)
    throw new InvalidArgumentError('It must be like a=2..6, or a=3,5,8.');
  if (
    ['position', 'coalition', 'limit'].includes(name) ||
    earlier.some((range) => range.name === name)
  )
    throw new InvalidArgumentError(`The name ${name} is taken.`);
  const [, first, last] = (/^(\d+)\s*\.\.\s*(\d+)$/.exec(list) ?? []).map(Number);
  if (first === undefined || last === undefined)
    return [...earlier, { name, items: [...new Set(list.split(/\s*,\s*/))] }];
  if (last < first || last - first >= limits.cells)
    throw new InvalidArgumentError(`It must go up, by less than ${limits.cells}.`);
  return [
    ...earlier,
    { name, items: Array.from({ length: last - first + 1 }, (_, k) => first + k) },
  ];
}

export type Chosen = Readonly<Record<string, string | number>>;

/** The first range changes slowest. */
export function filledIn(source: Source, ranges: readonly Range[]): [Chosen, Source][] {
  if (ranges.reduce((count, { items }) => count * items.length, 1) > limits.cells)
    throw new UsageError(`a table can have at most ${limits.cells} positions`);
  const unused = new Set(ranges.map(({ name }) => name));
  const all = ranges.reduce<Chosen[]>(
    (tuples, { name, items }) =>
      tuples.flatMap((tuple) => items.map((item) => ({ ...tuple, [name]: item }))),
    [{}],
  );
  const filled = all.map((chosen): [Chosen, Source] => {
    const text = withItems(source.text, (name, typed) => {
      unused.delete(name);
      if (Object.hasOwn(chosen, name)) return String(chosen[name]);
      throw new UsageError(`${shorten(typed)} has no --for; braces end a name, as in '\${a}x$b'`);
    });
    return [chosen, { ...source, text, origin: `the position ${shorten(text.trim())}` }];
  });
  const [name] = unused;
  if (name !== undefined)
    throw new UsageError(
      `the position has no $${name}; put it in single quotes, which keep a shell from replacing that`,
    );
  return filled;
}
