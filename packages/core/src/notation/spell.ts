import type { Names } from './names.js';
import type { Style } from './style.js';

/**
 * The options of `format`.
 *
 * @example
 * ```ts
 * const options: FormatOptions<Game> = { style: 'latex' };
 * format(parse('{0|0}'), options); // => '\\{0 \\mid 0\\}'
 * ```
 */
export interface FormatOptions<T = never> {
  /** The default is `"ascii"`. */
  readonly style?: Style | undefined;
  /** Uses built-in names and sums, and writes a repeated follower once, wherever that is shorter. */
  readonly compact?: boolean | undefined;
  /** Names to print for the very games that they stand for. `parse` then needs them too. */
  readonly names?: Names<T> | undefined;
  /** Writes out the definition of each of `names` that is used, so that the text stands alone. */
  readonly defineNames?: boolean | undefined;
  /** Names that compact text must not use for its abbreviations. */
  readonly reserved?: Iterable<string> | undefined;
}

/** Text, or a node whose text goes here. */
export type Fragment<N extends number> = string | N;
export type Speller<N extends number> = (node: N) => Fragment<N>[];

/** The text of a node, but no more of it than the first piece that passes `most` characters. */
export function spell<N extends number>(
  root: Fragment<N>,
  speller: Speller<N>,
  most: number,
): string {
  const known = new Map<N, Fragment<N>[]>();
  const stack = [root];
  const chunks: string[] = [];
  let pieces: string[] = [];
  let length = 0;
  for (let piece = stack.pop(); piece !== undefined && length <= most; piece = stack.pop()) {
    if (typeof piece === 'string') {
      length += piece.length;
      if (pieces.push(piece) < 4096) continue;
      chunks.push(pieces.join(''));
      pieces = [];
      continue;
    }
    let parts = known.get(piece);
    if (!parts) known.set(piece, (parts = speller(piece).toReversed()));
    for (const part of parts) stack.push(part);
  }
  return chunks.join('') + pieces.join('');
}

/** Appends the items with a separator between them. */
export function pushJoined<N extends number>(
  pieces: Fragment<N>[],
  items: readonly Fragment<N>[],
  separator: string,
): void {
  items.forEach((item, index) => {
    if (index > 0) pieces.push(separator);
    pieces.push(item);
  });
}

export const PUNCTUATION = {
  ascii: { open: '{', close: '}', comma: ',', bar: '|', space: '', empty: '' },
  unicode: { open: '{', close: '}', comma: ', ', bar: '|', space: ' ', empty: '·' },
  latex: { open: '\\{', close: '\\}', comma: ', ', bar: '\\mid', space: ' ', empty: '\\cdot' },
} as const;
