// `--for a=2..6`, which makes a position for each item from a text with `$a` in it.
import {
  type Bindings,
  bindingsOf,
  filledIn,
  type Range,
  wholeNumbers,
} from '@coalition-games/calculator';
import { limits, shorten } from '@coalition-games/core/internal/support';
import { InvalidArgumentError } from 'commander';
import { type Source, UsageError } from '../failure.js';

export function withRange(text: string, earlier: readonly Range[] = []): Range[] {
  const [, name, list] = /^\s*(\p{L}[\p{L}\d_]*)\s*=\s*(\S.*?)\s*$/u.exec(text.normalize()) ?? [];
  if (name === undefined || list === undefined)
    throw new InvalidArgumentError('It must be like a=2..6, or a=3,5,8.');
  if (
    ['position', 'coalition', 'limit'].includes(name) ||
    earlier.some((range) => range.name === name)
  )
    throw new InvalidArgumentError(`The name ${name} is taken.`);
  const [first, last] = /^(\d+)\s*\.\.\s*(\d+)$/.exec(list)?.slice(1).map(BigInt) ?? [];
  if (first === undefined || last === undefined)
    return [...earlier, { name, items: [...new Set(list.split(/\s*,\s*/))] }];
  if (last < first || last - first >= limits.cells)
    throw new InvalidArgumentError(`It must go up, by less than ${limits.cells}.`);
  return [...earlier, { name, items: wholeNumbers(first, last) }];
}

export function positionsOver(source: Source, ranges: readonly Range[]): [Bindings, Source][] {
  const unused = new Set(ranges.map(({ name }) => name));
  const filled = bindingsOf(ranges).map((bindings): [Bindings, Source] => {
    const text = filledIn(source.text, bindings, (name, typed) => {
      unused.delete(name);
      if (!bindings.has(name))
        throw new UsageError(`${shorten(typed)} has no --for; braces end a name, as in '\${a}x$b'`);
    });
    return [bindings, { ...source, text, origin: `the position ${shorten(text.trim())}` }];
  });
  const [name] = unused;
  if (name !== undefined)
    throw new UsageError(
      `the position has no $${name}; put it in single quotes, which keep a shell from replacing that`,
    );
  return filled;
}
