import { parseErrorAt, type Scanner } from '@coalition-games/core/internal/support';
import { atom } from '../kernel/atom.js';
import { NOUGHT } from '../numbers/dyadic.js';
import { LEFT, RIGHT, signOf, store, type ValueNode } from '../kernel/store.js';
import { upPower, upSum } from './names.js';
import {
  expectArgument,
  expectWhole,
  readSubscript,
  readSuperscript,
  readWhole,
} from './numerals.js';

/** For each arrow, whom it favours and by how many ups. */
const ARROWS = new Map<string, readonly [number, bigint]>([
  ['^', [LEFT, 1n]],
  ['↑', [LEFT, 1n]],
  ['⇑', [LEFT, 2n]],
  ['⤊', [LEFT, 3n]],
  ['⟰', [LEFT, 4n]],
  ['v', [RIGHT, 1n]],
  ['↓', [RIGHT, 1n]],
  ['⇓', [RIGHT, 2n]],
  ['⤋', [RIGHT, 3n]],
  ['⟱', [RIGHT, 4n]],
]);

function enclosed(scanner: Scanner, close: string): bigint {
  const n = expectWhole(scanner);
  scanner.expect(close);
  return n;
}

/** What follows a single arrow to make it ↑ⁿ or ↑[n], if anything does. Books write ↓ₙ for −↑ⁿ. */
function readOrder(scanner: Scanner, side: number, typeset: boolean): ValueNode | undefined {
  const { start } = scanner;
  const raised = typeset && scanner.match(/\^(?=[\s{]*[\d[])/y) !== undefined;
  const shifted = raised || (side === RIGHT && scanner.accept('_'));
  const braced = shifted && scanner.accept('{');
  const sum = scanner.accept('[') ? upSum(side, enclosed(scanner, ']')) : undefined;
  let power: bigint | undefined;
  if (sum === undefined && scanner.accept('<')) power = enclosed(scanner, '>');
  else if (sum === undefined && shifted) power = expectWhole(scanner);
  else if (sum === undefined)
    power = readSuperscript(scanner) ?? (side === RIGHT ? readSubscript(scanner) : undefined);
  if (braced) scanner.expect('}');
  if (power === 0n) throw parseErrorAt(scanner.text, start, 'a power of at least 1', '0');
  return power === undefined ? sum : upPower(side, power);
}

/** Whether a caret stands here with something to raise. In ASCII it would be an up all the same. */
export function atSuperscript(scanner: Scanner): boolean {
  if (!scanner.at('^')) return false;
  const ahead = scanner.mark();
  scanner.next();
  const { token } = scanner;
  scanner.reset(ahead);
  return /^[\d{*]/.test(token) || (ARROWS.has(token) && token !== '^' && token !== 'v');
}

/** Arrows of one direction, with their count or order, as a value. */
export function readArrows(scanner: Scanner): ValueNode | undefined {
  const first = scanner.token;
  const arrow = ARROWS.get(first);
  if (!arrow) return undefined;
  const [side] = arrow;
  let [, count] = arrow;
  scanner.next();
  const typeset = first !== '^' && first !== 'v';
  const ordered = count === 1n ? readOrder(scanner, side, typeset) : undefined;
  if (ordered !== undefined) return ordered;
  const times = count === 1n ? readWhole(scanner) : undefined;
  for (let next = ARROWS.get(scanner.token); times === undefined && next?.[0] === side;) {
    if (typeset && scanner.isLatex && atSuperscript(scanner)) break;
    count += next[1];
    scanner.next();
    next = ARROWS.get(scanner.token);
  }
  return store.atomNode(atom(NOUGHT, (times ?? count) * BigInt(signOf(side))));
}

export function readStar(scanner: Scanner): ValueNode | undefined {
  if (!scanner.accept('*')) return undefined;
  const size = scanner.accept('_')
    ? expectArgument(scanner)
    : (readWhole(scanner) ?? readSubscript(scanner));
  return store.atomNode(atom(NOUGHT, 0n, size ?? 1n));
}

/** The sign of a tiny (Left) or miny (Right), with the hyphen of `tiny-3`. A plus or minus is one only before a subscript. */
export function readTinySign(scanner: Scanner): number | undefined {
  if (scanner.accept('⧾') || scanner.match(/[Tt]iny(?:\s*[-‐–](?=[\s\d({]))?|\+(?=\s*[_₀-₉])/y))
    return LEFT;
  return scanner.accept('⧿') ||
    scanner.match(/[Mm]iny(?:\s*[-‐–](?=[\s\d({]))?|[-−–](?=\s*[_₀-₉])/y)
    ? RIGHT
    : undefined;
}
