import { everyPlayer, table } from '@coalition-games/core/internal';
import { Coalition, coalition, coalitions, format, Game } from '@coalition-games/nplayer';
import { format as formatValue, Value } from '@coalition-games/twoplayer';
import type { CoalitionFlags, OutputFlags } from './options.js';
import type { Terminal } from './terminal.js';

export type Cell =
  Game | Value | Coalition | string | number | bigint | boolean | null | readonly Cell[];

/** One answer: what was asked, and what came out. The keys are those of the JSON output. */
export interface Row {
  readonly given: Readonly<Record<string, Cell>>;
  readonly found: Readonly<Record<string, Cell>>;
}

export function chosenCoalitions(flags: CoalitionFlags, players: number): Coalition[] {
  return flags.coalition ? [coalition(players, flags.coalition)] : coalitions(players).toArray();
}

/** One column a starter in a table, and one list in JSON. */
export function winsByStarter(
  flags: OutputFlags,
  players: number,
  wins: (first: number) => boolean,
): Row['found'] {
  const starters = everyPlayer(players);
  return flags.json
    ? { wins: starters.map(wins) }
    : Object.fromEntries(starters.map((p) => [`${p} starts`, wins(p)]));
}

export function cellText(cell: Cell, flags: OutputFlags): string {
  if (cell instanceof Game) return format(cell, { style: flags.style });
  if (cell instanceof Value) return formatValue(cell, { style: flags.style });
  if (cell === null) return '';
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  if (typeof cell !== 'object' || cell instanceof Coalition) return String(cell);
  return cell.map((item) => cellText(item, flags)).join(' ') || 'none';
}

function heading(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function printJSON(terminal: Terminal, data: unknown): void {
  const plain = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? String(value) : value;
  const lines = Array.isArray(data)
    ? data.map((row) => `  ${JSON.stringify(row, plain)}`)
    : undefined;
  terminal.out(lines ? `[\n${lines.join(',\n')}\n]\n` : `${JSON.stringify(data, plain)}\n`);
}

/**
 * Prints JSON, or a table without the givens that are the same in every row. With `bare`, only
 * the results are printed, one a line, ready for a pipe.
 */
export function report(terminal: Terminal, flags: OutputFlags, rows: Row[], bare: boolean): void {
  if (flags.json) {
    const members = (cell: Cell): unknown => (cell instanceof Coalition ? [...cell.members] : cell);
    const entries = rows.map(({ given, found }) => Object.entries({ ...given, ...found }));
    printJSON(
      terminal,
      entries.map((row) => Object.fromEntries(row.map(([k, v]) => [k, members(v)]))),
    );
    return;
  }
  const { given, found } = rows[0]!;
  const varying = Object.keys(given).filter((key) => rows.some((r) => r.given[key] !== given[key]));
  const keys = [...(bare ? [] : varying), ...Object.keys(found)];
  const cells = rows.map((row) =>
    keys.map((key) => cellText((key in row.found ? row.found : row.given)[key]!, flags)),
  );
  terminal.out(table(bare ? cells : [keys.map(heading), ...cells]));
}

/** Prints the facts about one thing, one a line, leaving out those that do not exist. */
export function reportFacts(terminal: Terminal, flags: OutputFlags, facts: Row['found']): void {
  const known = Object.entries(facts).filter(([, cell]) => cell !== null);
  if (flags.json) report(terminal, flags, [{ given: {}, found: facts }], false);
  else terminal.out(table(known.map(([key, cell]) => [heading(key), cellText(cell, flags)])));
}
