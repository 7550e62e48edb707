// The tables of who wins, which `wins` and `play` share.
import { lettersOf, playersWith, winnersText } from '@coalition-games/calculator';
import { checkPlayer, everyPlayer } from '@coalition-games/core/internal/support';
import { coalition, type Coalition, type Convention } from '@coalition-games/nplayer';
import {
  parsePreferences,
  podiumRule,
  ruleFor,
  type RuleOfPlay,
} from '@coalition-games/nplayer/internal/judge';
import { type Verdict, verdictFor } from '@coalition-games/nplayer/internal/loopy';
import { type Command, Option } from 'commander';
import { UsageError } from '../failure.js';
import { type CoalitionFlags, type OutputFlags, wholeNumber, withConvention } from '../options.js';
import type { Cell, Cells, Output } from '../output/cells.js';
import { report, withEachCoalition } from '../output/report.js';
import type { Table } from '../output/rows.js';
import type { Ask } from '../threads/questions.js';

export interface WinnerFlags extends CoalitionFlags, OutputFlags {
  readonly first?: number;
  readonly preferences?: string;
  readonly outcome?: boolean;
  readonly relative?: boolean;
}

export function withWinnerOptions(command: Command): Command {
  return withConvention(
    command,
    'how play ends (default: stuck-loses); podium gives who moves last',
    'podium',
  )
    .option(
      '--first <player>',
      "only this starter, with the moves that win for the starter's side",
      wholeNumber,
    )
    .addOption(
      new Option(
        '--preferences <rankings>',
        'play by preferences: the i of the i-misère rule, or "1,2,3 / 2,1,3 / 3,1,2"',
      ).implies({ convention: 'podium' }),
    )
    .addOption(
      new Option('--outcome', 'only who wins alone, for each starter').conflicts('coalition'),
    )
    .addOption(
      new Option('--relative', 'the outcome of an impartial game, in the letters N, O, P and Q')
        .implies({ outcome: true })
        .conflicts(['coalition', 'first']),
    );
}

/** The rule of play by preferences, if that is asked for. */
export function rankingsOf(
  { convention, preferences, coalition }: WinnerFlags,
  players: number,
): RuleOfPlay | undefined {
  if (convention !== 'podium' && preferences === undefined) return undefined;
  if (convention !== 'podium')
    throw new UsageError(
      `--preferences are for the podium, not ${convention!}; leave out --convention`,
    );
  if (coalition) throw new UsageError('the podium rule has no coalitions; leave out --coalition');
  return podiumRule('--preferences', players, parsePreferences(preferences ?? '0'));
}

export function reportWinners<Given extends Cells>(
  output: Output & { readonly flags: WinnerFlags },
  rows: Omit<Table<Given>, 'find'>,
  players: number,
  about: (given: Given) => Ask,
): Promise<void> {
  const { flags } = output;
  const { first, json } = flags;
  const [rankings, convention] = [
    rankingsOf(flags, players),
    flags.convention as Convention | undefined,
  ];
  const all = everyPlayer(players);
  const starters = first === undefined ? all : [checkPlayer('--first', first, players)];
  /** One column a starter in a table, and one list in JSON. */
  const byStarter = (key: string, cells: readonly Cell[]): Cells =>
    json
      ? { [key]: cells }
      : Object.fromEntries(starters.map((p, k) => [`${p} starts`, cells[k]!]));
  const wins = async (C: Coalition, given: Given, starter: number): Promise<Verdict> =>
    verdictFor(C, await about(given)('result', ruleFor('wins', C, convention), starter));
  /** For each player, whether that one wins alone, or by preferences moves last. */
  const verdicts = async (given: Given, starter: number): Promise<Verdict[]> => {
    if (!rankings)
      return Promise.all(all.map((p) => wins(coalition(players, [p]), given, starter)));
    const last = await about(given)('result', rankings, starter);
    return all.map((p) => p === last);
  };
  const outcomeOf = async (given: Given): Promise<Cells> => {
    const found = await Promise.all(starters.map((p) => verdicts(given, p)));
    const withVerdict = (verdict: Verdict): number[][] =>
      found.map((own) => playersWith(verdict, own));
    if (flags.relative) return { outcome: lettersOf(found) };
    if (rankings) return byStarter('podium', withVerdict(true).flat());
    if (!json) return byStarter('outcome', found.map(winnersText));
    return {
      outcome: withVerdict(true),
      ...(found.flat().includes('draw') && { draws: withVerdict('draw') }),
    };
  };
  if (rankings ?? flags.outcome) return report(output, { ...rows, find: outcomeOf });
  return report(output, {
    ...rows,
    ...withEachCoalition(rows, flags, players),
    // With `--first`, the winner is the coalition's, but the moves are the starter's.
    headings: {
      wins: 'coalition wins',
      winningMoves: `moves that win for player ${starters[0]!}'s side`,
    },
    async find(given) {
      const C = given.coalition;
      if (first === undefined)
        return byStarter('wins', await Promise.all(all.map((p) => wins(C, given, p))));
      const [isWon, moves] = await Promise.all([
        wins(C, given, first),
        about(given)('moves', ruleFor('wins', C, convention), first),
      ]);
      return {
        wins: isWon,
        winningMoves: moves.map((move) => (json || typeof move !== 'string' ? move : `"${move}"`)),
      };
    },
  });
}
