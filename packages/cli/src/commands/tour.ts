import {
  canonical,
  canonicalSum,
  coalition,
  coalitions,
  compare,
  explain,
  followers,
  format,
  join,
  lowerBound,
  meet,
  parse,
  sum,
  upperBound,
  wins,
} from '@coalition-games/nplayer';
import type { Command } from 'commander';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

function algebraSections(): string[] {
  const C = coalition(3, [1, 2]);
  const all = coalitions(3).toArray();
  const [x, y] = [parse('{0||0}'), parse('{0|0|}')];
  const wide = parse('{0,{0||},{|0|}||0}');
  const copies = [wide, wide, wide, y, y];
  const winners = all.map((D) => [D, ...[1, 2, 3].map((p) => (wins(D, y, p) ? 'yes' : 'no'))]);
  const rows = (heading: string[], cells: unknown[][]): string =>
    table([heading, ...cells.map((row) => row.map(String))]);
  return [
    'A game lists the options of each player between bars, and 0 is the game without moves.\n' +
      `Each coalition orders games in its own way. For x = ${format(x)} and y = ${format(y)}:\n\n` +
      rows(
        ['coalition', 'x ? y', 'join', 'meet'],
        all.map((D) => [D, compare(D, x, y), join(D, [x, y]), meet(D, [x, y])]),
      ),
    `Every comparison has a reason.\n\n${String(explain(C, y, x))}\n`,
    `Dominated options go, which leaves a canonical form. For ${format(wide)}:\n\n` +
      rows(
        ['coalition', 'canonical form'],
        all.map((D) => [D, canonical(D, wide)]),
      ),
    `A sum of ${copies.length} such games has ${followers(sum(...copies)).size} followers. ` +
      `Its canonical form for ${String(all[0])} has ${followers(canonicalSum(all[0]!, ...copies)).size}.\n`,
    `The side of the first player who cannot move loses. Does the coalition win ${format(y)}?\n\n` +
      rows(['coalition', '1 starts', '2 starts', '3 starts'], winners),
    `For ${String(C)}, the games born by day 2 lie between ` +
      `${format(lowerBound(C, 2))} and ${format(upperBound(C, 2))}.\n`,
  ];
}

export function addTour(program: Command, terminal: Terminal): void {
  program
    .command('tour')
    .description('a short tour, which computes all that it shows')
    .action(() => {
      const next =
        'Next: npm start -- canonical "{0,{0||}|0|}", or npm start -- --help for all commands.\n';
      terminal.out([...algebraSections(), next].join('\n'));
    });
}
