// Reads `0`, `3_1`, `2_{1,3}` and `*4`, in any style.
import { shorten } from '../support/checks.js';
import { limits } from '../support/limits.js';
import { parseErrorAt, type Scanner } from './scanner.js';

export type BuiltInName =
  { readonly heap: number } | { readonly count: number; readonly movers: readonly number[] };

const DIGITS = /\d+/y;
const SUBSCRIPT = /[₀-₉]+/y;

function readCount(
  scanner: Scanner,
  pattern: RegExp,
  most: number,
  what: string,
): number | undefined {
  const { start } = scanner;
  const digits = scanner.match(pattern)?.normalize('NFKC');
  if (digits === undefined || Number(digits) <= most)
    return digits === undefined ? undefined : Number(digits);
  throw parseErrorAt(
    scanner.text,
    start,
    `${what} of at most ${most}`,
    `${shorten(digits, 20)}, which is too large to build`,
  );
}

/** Left, Center and Right are names for two or three players. Without a count, any player will do for now. */
function readPlayer(scanner: Scanner, pattern: RegExp, players: number | undefined): number {
  const { start } = scanner;
  const typed = scanner.match(pattern)?.normalize('NFKC');
  if (typed === undefined) throw scanner.error('a player, as in 3_1 or 2_{1,3}');
  const letters = { 2: 'LR', 3: 'LCR' }[players ?? 3] ?? '';
  const player = /\d/.test(typed) ? Number(typed) : letters.indexOf(typed) + 1;
  const most = players ?? limits.players;
  if (player >= 1 && player <= most) return player;
  throw parseErrorAt(scanner.text, start, `a player from 1 to ${most}`, shorten(typed, 20));
}

function readMovers(scanner: Scanner, players: number | undefined): number[] | undefined {
  const movers: number[] = [];
  if (/[₀-₉]/.test(scanner.token)) {
    do movers.push(readPlayer(scanner, SUBSCRIPT, players));
    while (scanner.match(/,(?=[₀-₉])/y));
  } else if (scanner.accept('_')) {
    const braced = scanner.accept('{');
    do movers.push(readPlayer(scanner, /\d+|[LCR]/y, players));
    while (braced && (scanner.accept(',') || /^[LCR]/.test(scanner.token)));
    if (braced) scanner.expect('}', '"," or "}"');
  }
  return movers.length > 0 ? [...new Set(movers)].sort((a, b) => a - b) : undefined;
}

/** These brackets recurse on JavaScript's stack. */
const DEEPEST_TREE = 1000;

/**
 * An impartial game as CGSuite writes one for misère play, such as `*[[2],1]`, if one comes next. A
 * number is a Nim heap, and a list is a game with those options. The outermost brackets around a single
 * item only enclose it, so `*[2]` is `*2`.
 */
export function readImpartialTree<N>(
  scanner: Scanner,
  heap: (size: number) => N,
  withOptions: (options: N[]) => N,
): N | undefined {
  const list = (depth: number): N[] => {
    if (depth > DEEPEST_TREE) throw scanner.error(`at most ${DEEPEST_TREE} levels of brackets`);
    const items: N[] = [];
    while (!scanner.accept(']')) {
      if (items.length > 0) scanner.expect(',', '"," or "]"');
      const size = readCount(scanner, DIGITS, limits.spelledNimberForm, 'a Nim heap');
      if (size === undefined) scanner.expect('[', 'the size of a heap, or "["');
      items.push(size === undefined ? withOptions(list(depth + 1)) : heap(size));
    }
    return items;
  };
  if (!scanner.at('*') || scanner.match(/.\[/y) === undefined) return undefined;
  const items = list(0);
  return items.length === 1 ? items[0] : withOptions(items);
}

export function readBuiltInName(
  scanner: Scanner,
  players: number | undefined,
): BuiltInName | undefined {
  if (scanner.accept('*')) {
    const size = (pattern: RegExp): number | undefined =>
      readCount(scanner, pattern, limits.spelledNimberForm, 'a Nim heap');
    const lowered = scanner.accept('_');
    const braced = lowered && scanner.accept('{');
    const heap = size(DIGITS) ?? size(SUBSCRIPT) ?? (lowered ? undefined : 1);
    if (heap === undefined) throw scanner.error('the size of a heap');
    if (braced) scanner.expect('}');
    return { heap };
  }
  const { start } = scanner;
  const count = readCount(scanner, DIGITS, limits.collected, 'a count');
  if (count === undefined) return undefined;
  const movers = readMovers(scanner, players);
  if (movers) return { count, movers };
  if (count === 0 && scanner.text[start + 1] !== '0') return { heap: 0 };
  throw parseErrorAt(
    scanner.text,
    start,
    `a game, such as ${count}_1 for moves of player 1`,
    `a bare ${count}`,
  );
}
