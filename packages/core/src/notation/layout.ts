// Text in which followers go by names: the user's, and fresh ones for those that repeat.
import { PairTable } from '../support/pair-table.js';
import { freshNames, nameText } from './names.js';
import type { Fragment, Speller } from './spell.js';
import type { Style } from './style.js';

export interface Layout<N> {
  readonly style: Style;
  readonly names: ReadonlyMap<N, string>;
  readonly definesNames: boolean;
  /** Whether repeated followers get fresh names. */
  readonly shares: boolean;
  readonly reserved: Iterable<string>;
}

const FRAMES = {
  text: { open: '', equals: ' = ', after: '; ', last: '', close: '' },
  latex: {
    open: '\\begin{align*}\n',
    equals: ' &= ',
    after: ' \\\\\n',
    last: '& ',
    close: '\n\\end{align*}',
  },
} as const;

/** How a node is written. */
interface Entry<N extends number> {
  readonly node: N;
  /** Its pieces, in which entries take the place of nodes. */
  readonly pieces: (Fragment<N> | Entry<N>)[];
  /** How often it stands in the pieces of others. */
  uses: number;
  /** Of what stands for it, with fresh names and without any. */
  length: number;
  unshared: number;
  name: string | undefined;
}

/** What the text mentions, each after what is in its own pieces; undefined if it must pass `most`. */
function entriesFrom<N extends number>(
  root: N,
  speller: Speller<N>,
  most: number,
): Entry<N>[] | undefined {
  const entries: Entry<N>[] = [];
  const places = new PairTable();
  const open = (node: N): Entry<N> => ({
    node,
    pieces: speller(node),
    uses: 1,
    length: 0,
    unshared: 0,
    name: undefined,
  });
  const [stack, nexts] = [[open(root)], [0]];
  for (let least = 0, top = 0; top >= 0; top = stack.length - 1) {
    const { node, pieces } = stack[top]!;
    const next = nexts[top]!++;
    const piece = pieces[next] as Fragment<N> | undefined;
    const place = typeof piece === 'number' ? places.get(piece, 0) : -1;
    if (piece === undefined) {
      places.set(node, 0, entries.push(stack.pop()!) - 1);
      nexts.pop();
    } else if (typeof piece === 'string') least += piece.length;
    else if (place < 0) {
      stack.push((pieces[next] = open(piece)));
      nexts.push(0);
    } else {
      (pieces[next] = entries[place]!).uses++;
      least++;
    }
    if (least > most) return undefined;
  }
  return entries;
}

/** The text of an entry's own pieces, with names where `usesNames`. */
function textOf<N extends number>(root: Entry<N>, usesNames: boolean): string {
  const parts: string[] = [];
  const stack = root.pieces.toReversed() as (string | Entry<N>)[];
  for (let piece = stack.pop(); piece !== undefined; piece = stack.pop()) {
    if (typeof piece === 'string') parts.push(piece);
    else if (usesNames && piece.name !== undefined) parts.push(piece.name);
    else
      for (let k = piece.pieces.length - 1; k >= 0; k--)
        stack.push(piece.pieces[k] as string | Entry<N>);
  }
  return parts.join('');
}

/** The text of a node, or undefined if it would pass `most` characters. */
export function layOut<N extends number>(
  root: N,
  speller: Speller<N>,
  layout: Layout<N>,
  most: number,
): string | undefined {
  const { style, names, definesNames, shares } = layout;
  const named: Speller<N> = (node) =>
    names.has(node) && !definesNames ? [nameText(names.get(node)!, style)] : speller(node);
  const entries = entriesFrom(root, named, most);
  if (!entries) return undefined;
  const frame = FRAMES[style === 'latex' ? 'latex' : 'text'];
  const isShared = entries.some(({ uses, pieces }) => uses > 1 && pieces.length > 1);
  const fresh = freshNames(new Set([...names.values(), ...(isShared ? layout.reserved : [])]));
  const definitions: Entry<N>[] = [];
  let [next, total] = [nameText(fresh.next().value, style), 0];
  for (const entry of entries) {
    for (const piece of entry.pieces as (string | Entry<N>)[]) {
      entry.length += piece.length;
      entry.unshared += typeof piece === 'string' ? piece.length : piece.unshared;
    }
    const cost = (name: string): number =>
      name.length + frame.equals.length + entry.length + frame.after.length;
    if (definesNames && names.has(entry.node)) entry.name = nameText(names.get(entry.node)!, style);
    else if (
      shares &&
      !names.has(entry.node) &&
      cost(next) < entry.uses * (entry.length - next.length)
    )
      [entry.name, next] = [next, nameText(fresh.next().value, style)];
    if (entry.name === undefined) continue;
    total += cost(entry.name);
    entry.length = entry.name.length;
    definitions.push(entry);
  }
  const whole = entries.at(-1)!;
  total += frame.open.length + frame.last.length + whole.length + frame.close.length;
  if (definitions.length === 0 || (!definesNames && whole.unshared <= total))
    return whole.unshared > most ? undefined : textOf(whole, false);
  if (total > most) return undefined;
  const lines = definitions.map(
    (entry) => entry.name! + frame.equals + textOf(entry, true) + frame.after,
  );
  return (
    frame.open + lines.join('') + frame.last + (whole.name ?? textOf(whole, true)) + frame.close
  );
}
