// The built-in names of forms: moves that some players share, Nim heaps, and sums.
import type { Form } from '../kernel/ids.js';
import type { NodeStore } from '../kernel/node-store.js';
import { limits } from '../support/limits.js';
import { everyPlayer } from '../support/ranges.js';
import { Followers } from './followers.js';
import { asSubscript } from './small-digits.js';
import { type Fragment, PUNCTUATION, pushJoined, type Speller } from './spell.js';
import { type Style } from './style.js';
import { Summands } from './summands.js';
import { tuplePieces } from './tuples.js';

const STARS = { ascii: '*', unicode: '∗', latex: '\\ast' } as const;
const PLUS = ' + ';

function heapText(size: number, style: Style): string {
  return STARS[style] + (size === 1 ? '' : (style === 'latex' ? ' ' : '') + String(size));
}

function moversText(players: readonly number[], style: Style): string {
  if (style === 'unicode') return players.map(asSubscript).join(',');
  return style === 'ascii' && players.length === 1 ? `_${players.join()}` : `_{${players.join()}}`;
}

class CompactSpeller {
  private readonly followers: Followers;
  private readonly summands: Summands;
  /** For each follower: the size if it is a Nim heap, else -1. */
  private readonly heaps: Int32Array;
  /** The length of each follower's text, and whether its name or sum beats its tuple. */
  private readonly lengths: Float64Array;
  private readonly hasShorter: Uint8Array;
  /** For each game of one move: who may make it, and the text that follows a count. */
  private readonly moves = new Map<number, { readonly order: string; readonly text: string }>();
  private workLeft: number = limits.sumsInText;

  constructor(
    private readonly store: NodeStore<Form>,
    root: Form,
    private readonly style: Style,
  ) {
    this.followers = new Followers(store, root);
    this.summands = new Summands(this.followers);
    const { length } = this.followers.nodes;
    this.heaps = new Int32Array(length);
    this.lengths = new Float64Array(length);
    this.hasShorter = new Uint8Array(length);
    for (let x = 0; x < length; x++) this.choose(x);
  }

  readonly piecesOf = (node: Form): Fragment<Form>[] => {
    const { followers } = this;
    const x = followers.indexOf(node);
    const shorter = this.hasShorter[x] ? this.otherSpelling(x) : undefined;
    if (typeof shorter === 'string') return [shorter];
    if (!shorter || !this.affords(shorter))
      return tuplePieces(followers.slots(x).slice(0, this.slotsShown(x)), this.style);
    const pieces: Fragment<Form>[] = [];
    pushJoined(
      pieces,
      shorter.map((term) => followers.nodes[term]!),
      PLUS,
    );
    return pieces;
  };

  /**
   * A lower bound on the length of the text, for a quick refusal. Every prime but a heap is written
   * as a tuple, and fewer than 3·10^k followers can have a text of k characters.
   */
  leastLength(): number {
    const { followers, summands, heaps, moves } = this;
    const uses = new Int32Array(followers.nodes.length);
    for (let x = 0; x < uses.length; x++) {
      if (!summands.isPrime(x) || heaps[x]! >= 0 || moves.has(x)) continue;
      for (let k = followers.first(x, 1); k < this.endShown(x); k++) uses[followers.options[k]!]!++;
    }
    // An option that is used once may be written in place, and is then counted as a tuple.
    const lengthAt = (rank: number): number => Math.max(1, Math.ceil(Math.log10((rank + 1) / 3)));
    return uses
      .sort()
      .reverse()
      .reduce(
        (sum, count, rank) => sum + (count > 1 ? (count - 1) * lengthAt(rank) : 0) + count,
        0,
      );
  }

  /** Where all players have the same options, they are written once. */
  private slotsShown(x: number): number {
    const { followers } = this;
    const { players, options } = followers;
    const [first, count] = [followers.first(x, 1), followers.count(x, 1)];
    for (let p = 2; p <= players; p++) {
      if (followers.count(x, p) !== count) return players;
      for (let k = 0, at = followers.first(x, p); k < count; k++)
        if (options[at + k] !== options[first + k]) return players;
    }
    return 1;
  }

  private endShown(x: number): number {
    return this.slotsShown(x) === 1 ? this.followers.first(x, 2) : this.followers.first(x + 1, 1);
  }

  private choose(x: number): void {
    const { followers, lengths, heaps, style } = this;
    const { open, close, comma, bar, space, empty } = PUNCTUATION[style];
    const height = followers.heights[x]!;
    let isHeap = height <= limits.spelledNimberForm;
    const slots = this.slotsShown(x);
    let asTuple = open.length + close.length + (slots - 1) * (bar.length + 2 * space.length);
    for (let p = 1; p <= slots; p++) {
      const count = followers.count(x, p);
      asTuple += count === 0 ? empty.length : (count - 1) * comma.length;
      isHeap &&= count === height;
    }
    for (let k = followers.first(x, 1), end = this.endShown(x); k < end; k++) {
      asTuple += lengths[followers.options[k]!]!;
      isHeap &&= heaps[followers.options[k]!]! >= 0;
    }
    heaps[x] = isHeap ? height : -1;
    if (height === 1) {
      const movers = everyPlayer(followers.players).filter((p) => followers.count(x, p) > 0);
      this.moves.set(x, { order: String.fromCharCode(...movers), text: moversText(movers, style) });
    }
    const other = this.otherSpelling(x);
    const length = Array.isArray(other)
      ? other.reduce((sum, term) => sum + PLUS.length + lengths[term]!, -PLUS.length)
      : (other?.length ?? Infinity);
    lengths[x] = Math.min(length, asTuple);
    this.hasShorter[x] = other && length <= asTuple ? 1 : 0;
  }

  /** A name, or the terms of a sum: tuples first, then heaps from the largest, then free moves by player. */
  private otherSpelling(x: number): string | number[] | undefined {
    const { heaps, moves, style, summands } = this;
    if (heaps[x]! >= 0) return x === 0 ? '0' : heapText(heaps[x]!, style);
    if (summands.isPrime(x) && !moves.has(x)) return undefined;
    const orderOf = (prime: number): string =>
      heaps[prime]! > 0 ? '\0' : (moves.get(prime)?.order ?? '');
    const factors = summands
      .factorsOf(x)
      .sort(
        (a, b) =>
          Number(orderOf(a.prime) > orderOf(b.prime)) - Number(orderOf(a.prime) < orderOf(b.prime)),
      );
    const terms: number[] = [];
    for (const { prime, copies, whole } of factors) {
      const name = moves.has(prime) ? String(copies) + moves.get(prime)!.text : undefined;
      // Copies of one move make one term, unless they are a few stars.
      const isOneTerm =
        name &&
        (heaps[prime] !== 1 ||
          name.length < copies * (STARS[style].length + PLUS.length) - PLUS.length);
      if (isOneTerm && whole === x) return name;
      if (isOneTerm) terms.push(whole);
      else for (let copy = 0; copy < copies; copy++) terms.push(prime);
    }
    return terms;
  }

  /** Whether a reader will still build this sum, after those written so far. It counts as the reader does. */
  private affords(terms: readonly number[]): boolean {
    const { nodes } = this.followers;
    let total = terms[0]!;
    for (const term of terms.slice(1)) {
      if (total < 0 || this.workLeft < 0) return false;
      this.workLeft -= workOfSum(this.store, nodes[total]!, nodes[term]!);
      total = this.summands.sumOf(total, term);
    }
    return this.workLeft >= 0;
  }
}

export function compactSpeller(
  store: NodeStore<Form>,
  root: Form,
  style: Style,
  most: number,
): Speller<Form> | undefined {
  if (most < limits.printedLength && !store.sizeOf(root, limits.searchedForName)) return undefined;
  const speller = new CompactSpeller(store, root, style);
  return speller.leastLength() > most ? undefined : speller.piecesOf;
}

/** At least the steps that x + y takes, so that a text can be refused before its sum is begun. */
export function workOfSum(store: NodeStore<Form>, x: Form, y: Form): number {
  const [a, b] = [store.sizeOf(x, limits.sumsInText), store.sizeOf(y, limits.sumsInText)];
  if (!a || !b) return Infinity;
  return (
    (5 + store.slotCount(x)) * a.followers * b.followers +
    a.options * b.followers +
    a.followers * b.options
  );
}
