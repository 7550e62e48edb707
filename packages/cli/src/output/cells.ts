import {
  bare,
  Position,
  type Queue,
  type Range,
  Reduced,
  type Thing,
} from '@coalition-games/calculator';
import type { TableCell } from '@coalition-games/calculator/formats';
import { format, type FormatOptions, Game, type Style } from '@coalition-games/core';
import {
  countFollowers,
  everyPlayer,
  inlineLatex,
  printable,
  writtenOf,
} from '@coalition-games/core/internal/support';
import { coalition, Coalition, wins as winsGame } from '@coalition-games/nplayer';
import * as two from '@coalition-games/twoplayer';
import { Value } from '@coalition-games/twoplayer';
import type { OutputFlags } from '../options.js';
import type { Terminal } from '../terminal.js';

export type Item = Game | Value;

export type Cell =
  Item | Reduced | Coalition | string | number | bigint | boolean | null | readonly Cell[];

/** Part of a row. The keys are those of the JSON output. */
export type Cells = Readonly<Record<string, Cell>>;

/** Where and how a command prints. */
export interface Output {
  readonly terminal: Terminal;
  readonly flags: OutputFlags;
  /** The user's names for games or for values, and whether the text is to define them. */
  readonly names?: ReadonlyMap<string, Item> | undefined;
  readonly defineNames?: boolean | undefined;
  /** Those of `--for`, and where to draw the grid that two of them make. */
  readonly ranges?: readonly Range[] | undefined;
  readonly drawGrid?: ((rows: unknown[][]) => Promise<boolean>) | undefined;
  /** Answers the tasks of the rows. */
  readonly queue?: Queue;
}

/** An answer as a cell. A position, or a value with cycles, is shown as its text. */
export function cellOf(thing: Thing | null): Cell {
  if (Array.isArray(thing)) return thing.map(cellOf);
  if (thing instanceof Reduced && !(thing.thing instanceof Position)) return thing;
  const isPlain =
    typeof thing !== 'object' || thing === null || thing instanceof Game || thing instanceof Value;
  return isPlain ? thing : (bare([thing])[0][0] as Position).toString();
}

export function cellsOf(things: Readonly<Record<string, Thing | null>>): Cells {
  return Object.fromEntries(Object.entries(things).map(([key, thing]) => [key, cellOf(thing)]));
}

/** A canonical form without what it is good for. */
export function bareCell(cell: Cell): Exclude<Cell, Reduced> {
  if (Array.isArray(cell)) return cell.map(bareCell);
  return cell instanceof Reduced ? (cell.thing as Game) : cell;
}

export type Shown = TableCell;

/** Past this many characters, a game on a terminal gets a summary. */
export const READABLE = 2000;

function summaryOf(x: Item, C: Cell | undefined, convention: OutputFlags['convention']): string {
  const { followers, counts } = sizeOf(x);
  const facts = [
    `${followers.toLocaleString('en')} followers`,
    `birthday ${x instanceof Game ? x.birthday : two.birthday(x)}`,
    `options ${counts.join('|')}`,
  ];
  if (x instanceof Value)
    return `(${facts.join(', ')}, outcome ${two.outcome(x)}; --compact prints it)`;
  const starters = everyPlayer(x.players);
  const sides = C instanceof Coalition ? [C] : starters.map((p) => coalition(x.players, [p]));
  const wins = sides.flatMap((side) => {
    if (convention === 'podium') return [];
    const won = starters.filter((p) => winsGame(side, x, p, { convention }));
    return won.length === 0
      ? `${String(side)} never wins`
      : `${String(side)} wins if ${won.join(' or ')} starts`;
  });
  return `(${[...facts, ...wins].join(', ')}; --compact or --json prints it)`;
}

function sizeOf(x: Item): { followers: number; counts: number[] } {
  const counts = writtenOf(x)!
    .slots(x)
    .map(({ length }) => length);
  return { followers: x instanceof Game ? countFollowers(x) : two.toJSON(x).nodes.length, counts };
}

export function styleOf({ style, format }: OutputFlags): Style {
  return style ?? (format === 'latex' ? 'latex' : 'ascii');
}

function showItem(
  { terminal, flags, names, defineNames }: Output,
  x: Item,
  C: Cell | undefined,
): Shown {
  const { compact = terminal.outputIsRead, format: table = 'text' } = flags;
  const style = styleOf(flags);
  const options = { style, compact, names, defineNames };
  const kind = style === 'latex' ? 'latex' : 'notation';
  if (terminal.outputIsRead && flags.compact === undefined && table === 'text' && !defineNames) {
    const text = writtenOf(x)!.within(x, options, READABLE);
    return text === undefined
      ? { text: summaryOf(x, C, flags.convention), kind: 'words' }
      : { text, kind };
  }
  const text =
    x instanceof Game
      ? format(x, options as FormatOptions<Game>)
      : two.format(x, options as FormatOptions<Value>);
  return { text, kind };
}

/** A nim sequence can have millions, and joining them at once takes ten times their room. */
function spaced(numbers: readonly number[]): string {
  const stretches: string[] = [];
  for (let at = 0; at < numbers.length; at += 4096)
    stretches.push(numbers.slice(at, at + 4096).join(' '));
  return stretches.join(' ');
}

/** `C` is the coalition of the row, if it has one. */
export function show(output: Output, given: Cell, C?: Cell): Shown {
  const cell = bareCell(given);
  if (cell instanceof Game || cell instanceof Value) return showItem(output, cell, C);
  if (cell === null) return { text: '', kind: 'words' };
  if (typeof cell === 'boolean') return { text: cell ? 'yes' : 'no', kind: 'words' };
  if (typeof cell === 'number' || typeof cell === 'bigint')
    return { text: String(cell), kind: 'count' };
  if (typeof cell !== 'object' || cell instanceof Coalition)
    return { text: printable(String(cell)), kind: 'words' };
  if (cell.length > 0 && cell.every((item) => typeof item === 'number'))
    return { text: spaced(cell), kind: 'count' };
  const items = cell.map((item) => show(output, item, C));
  const kind = items.every((item) => item.kind === items[0]!.kind)
    ? (items[0]?.kind ?? 'words')
    : 'words';
  // A compact game has spaces in it, and LaTeX shows none.
  const gap =
    kind === 'latex' && output.flags.format === 'latex'
      ? ',\\ '
      : kind !== 'words' &&
          kind !== 'count' &&
          (output.flags.compact ?? output.terminal.outputIsRead)
        ? ',  '
        : ' ';
  return { text: items.map(({ text }) => inlineLatex(text)).join(gap) || 'none', kind };
}
