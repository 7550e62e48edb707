import {
  canonical,
  canonicalSum,
  type Coalition,
  compare,
  explain,
  type Game,
  join,
  lowerBound,
  meet,
  sum,
  upperBound,
  winningMoves,
  wins,
  zero,
} from '@coalition-games/nplayer';
import { type Command, Option } from 'commander';
import { UsageError } from '../failure.js';
import { gatherSources, pairsOf, readGames } from '../input.js';
import {
  type CoalitionFlags,
  type InputFlags,
  type OutputFlags,
  wholeNumber,
  withCoalition,
  withExamples,
  withFirst,
  withInput,
  withOutput,
} from '../options.js';
import { chosenCoalitions, report, type Row, winsByStarter } from '../report.js';
import type { Terminal } from '../terminal.js';
import { compareValues } from './value.js';

interface Flags extends CoalitionFlags, InputFlags, OutputFlags {
  readonly explain?: boolean;
  readonly values?: boolean;
  readonly raw?: boolean;
  readonly first?: number;
}

/** What a command on games is asked. */
interface Request {
  readonly games: Game[];
  readonly players: number;
  readonly flags: Flags;
  /** One row for each chosen coalition. */
  readonly each: (given: Row['given'], find: (C: Coalition) => Row['found']) => Row[];
  readonly print: (rows: Row[], bare?: boolean) => void;
}

function gamesCommand(
  program: Command,
  terminal: Terminal,
  name: string,
  answer: (request: Request) => void,
): Command {
  const command = withOutput(withCoalition(withInput(program.command(name))));
  return command.action(async (operands: string[], flags: Flags) => {
    const sources = await gatherSources(operands, flags.file ?? [], terminal);
    if (flags.values) {
      compareValues(terminal, flags, sources);
      return;
    }
    const games = readGames(sources, flags.players);
    const { players } = games[0]!;
    answer({
      games,
      players,
      flags,
      each: (given, find) =>
        chosenCoalitions(flags, players).map((C) => ({
          given: { ...given, coalition: C },
          found: find(C),
        })),
      print: (rows, bare = flags.coalition !== undefined) => {
        report(terminal, flags, rows, bare);
      },
    });
  });
}

function answerCompare(terminal: Terminal, { games, flags, each, print }: Request): void {
  const rows = pairsOf(games).flatMap(([x, y]) =>
    each({ x, y }, (C) => ({
      comparison: compare(C, x, y),
      ...(flags.explain && { reasons: [String(explain(C, x, y)), String(explain(C, y, x))] }),
    })),
  );
  if (!flags.explain || flags.json) {
    print(rows, flags.coalition !== undefined && games.length === 2);
    return;
  }
  const blocks = rows.map(({ found }) => [found.comparison, found.reasons].flat().join('\n'));
  terminal.out(`${blocks.join('\n\n')}\n`);
}

function answerWins({ games, players, flags, each, print }: Request): void {
  const { first } = flags;
  const find = (C: Coalition, x: Game): Row['found'] =>
    first === undefined
      ? winsByStarter(flags, players, (p) => wins(C, x, p))
      : { wins: wins(C, x, first), winningMoves: winningMoves(C, x, first).toArray() };
  print(
    games.flatMap((game) => each({ game }, (C) => find(C, game))),
    false,
  );
}

function addBounds(program: Command, terminal: Terminal): void {
  const command = withOutput(withCoalition(program.command('bounds')))
    .description('the greatest and the least game born by a day, u_d and l_d')
    .argument('<day>', 'the day d', wholeNumber)
    .action((day: number, flags: Flags) => {
      if (flags.players === undefined) throw new UsageError('bounds needs --players');
      const rows = chosenCoalitions(flags, flags.players).map((C) => ({
        given: { day, coalition: C },
        found: { upper: upperBound(C, day), lower: lowerBound(C, day) },
      }));
      report(terminal, flags, rows, false);
    });
  withExamples(command, 'bounds 2 --players 3');
}

export function addAlgebraCommands(program: Command, terminal: Terminal): void {
  const add = (name: string, example: string, answer: (request: Request) => void): Command =>
    withExamples(gamesCommand(program, terminal, name, answer), `${name} ${example}`);

  add('canonical', '"{0,{0||}|0|}" --coalition 1,2', ({ games, each, print }) => {
    print(games.flatMap((game) => each({ game }, (C) => ({ canonical: canonical(C, game) }))));
  }).description('the canonical form of each game');

  add('compare', '"{0||}" "{|0|}" --coalition 1 --explain', (request) => {
    answerCompare(terminal, request);
  })
    .description('how two games compare: <, =, > or || (with more games, every pair)')
    .option('--explain', 'give the reasons')
    .addOption(
      new Option('--values', "read Conway's notation, and use Conway's order").conflicts([
        'coalition',
        'players',
        'explain',
      ]),
    );

  add('sum', '"{0||}" "{|0|}" --raw', ({ games, players, flags, each, print }) => {
    if (flags.raw) print([{ given: {}, found: { sum: games.reduce((x, y) => sum(x, y)) } }], true);
    else
      print(
        each({}, (C) => ({ sum: games.reduce((x, y) => canonicalSum(C, x, y), zero(players)) })),
      );
  })
    .description('the canonical form of the sum of the games')
    .option('--raw', 'the sum as a form, with nothing simplified');

  add('join', '"{0||}" "{|0|}"', ({ games, each, print }) => {
    print(each({}, (C) => ({ join: join(C, games) })));
  }).description('the least upper bound of the games');

  add('meet', '--file games.txt --coalition 2', ({ games, each, print }) => {
    print(each({}, (C) => ({ meet: meet(C, games) })));
  }).description('the greatest lower bound of the games');

  addBounds(program, terminal);

  withFirst(add('wins', '"{0|0|}" --first 1', answerWins)).description(
    'whether the coalition wins each game, for each starting player',
  );
}
