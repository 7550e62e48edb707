import { availableParallelism } from 'node:os';
import { factsOf, movesOf, podiumMovesOf } from '@coalition-games/calculator';
import type { SearchOptions } from '@coalition-games/core';
import { rulesOf, type Sum, summand } from '@coalition-games/core/internal/search';
import { everyPlayer } from '@coalition-games/core/internal/support';
import { coalition, type Coalition, type Convention, namesFrom } from '@coalition-games/nplayer';
import { checkHasCanonical } from '@coalition-games/nplayer/internal/judge';
import * as two from '@coalition-games/twoplayer';
import { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import { type Command, Option } from 'commander';
import { type Source, UsageError } from '../failure.js';
import { checkOutputs, writeText } from '../files.js';
import { nameSources, readGames, readValues } from '../input/games.js';
import { markFor } from '../input/marks.js';
import { type PositionFlags, positionSources } from '../input/positions.js';
import { filledIn, type Range, withRange } from '../input/ranges.js';
import {
  type AnyRuleset,
  GAME_NAMES,
  gameNamed,
  isModule,
  readPosition,
} from '../input/rulesets.js';
import { wholeNumber, withCoalition, withExamples, withNames, withOutput } from '../options.js';
import type { Cells, Output } from '../output/cells.js';
import { reportAndDraw, takesOutput, wantsPictures } from '../output/pictures.js';
import { withProgress } from '../output/progress.js';
import { listed, report, withEachCoalition } from '../output/report.js';
import type { Table } from '../output/rows.js';
import type { Installation, Terminal } from '../terminal.js';
import type { Ask } from '../threads/questions.js';
import { QuestionQueue } from '../threads/queue.js';
import {
  refusePictures,
  reportValue,
  type ValueFlags,
  valuePicturesOf,
  withValuePictures,
} from './value.js';
import { rankingsOf, reportWinners, type WinnerFlags, withWinnerOptions } from './winners.js';

interface Flags extends WinnerFlags, ValueFlags, PositionFlags {
  readonly moves?: boolean;
  readonly exact?: boolean;
  readonly canonical?: boolean;
  readonly namePositions?: boolean;
  readonly workers?: number;
  readonly for?: Range[];
}

/** What `play` is asked. */
interface Request extends Output {
  readonly flags: Flags;
  readonly ruleset: AnyRuleset;
  /** The first position. */
  readonly sum: Sum;
  /** One for each position. With `--each`, they have its text. */
  readonly rows: Omit<Table, 'find'>;
  readonly about: (given: Cells) => Ask;
  readonly options: SearchOptions;
}

async function playValues(request: Request): Promise<void> {
  const { flags, ruleset, sum, rows, about, options } = request;
  if (flags.each === undefined) {
    const names = flags.namePositions
      ? two.namesFrom(ruleset, sum[0]!.position, options)
      : undefined;
    const output = names ? { ...request, names: new Map(names), defineNames: true } : request;
    return reportValue(output, flags, names?.first() ?? (await about({})('value')));
  }
  refusePictures(flags, `one value; got ${rows.samples.length}`);
  const find = async (given: Cells): Promise<Cells> => {
    // The value comes last, since its width is not known in advance.
    const { value, ...facts } = factsOf(await about(given)('value'));
    return { ...facts, value: value! };
  };
  return report(request, { ...rows, find });
}

/** The side of player 1. A coalition and its complement have the same canonical forms, so a table asks once for both. */
function sideOf(C: Coalition): number[] {
  return everyPlayer(C.players).filter((p) => C.members.has(p) === C.members.has(1));
}

function playCanonical(request: Request): Promise<void> {
  const { flags, ruleset, sum, rows, about, options } = request;
  const C = flags.coalition && coalition(ruleset.players, flags.coalition);
  if (flags.namePositions && !C) throw new UsageError('--name-positions needs one --coalition');
  const { convention = 'stuck-loses' } = flags;
  if (convention === 'podium')
    throw new UsageError('play by preferences has no order, and so no canonical form');
  checkHasCanonical('--canonical', convention);
  const names = flags.namePositions
    ? namesFrom(C!, ruleset, sum[0]!.position, { ...options, convention })
    : undefined;
  return reportAndDraw(
    names ? { ...request, names: new Map(names), defineNames: true } : request,
    flags,
    {
      ...rows,
      ...withEachCoalition(rows, flags, ruleset.players),
      find: async (given) => ({
        canonical:
          names?.first() ??
          (await about(given)(
            'canonical',
            sideOf(given.coalition),
            convention,
            flags.exact === true,
          )),
      }),
      isBare: C !== undefined && flags.each === undefined,
      mark: C && markFor(C, convention),
    },
  );
}

function playWins(request: Request): Promise<void> {
  return reportWinners(request, request.rows, request.ruleset.players, request.about);
}

/** For two players without a coalition, each move has its Conway value. */
function playMoves(request: Request): Promise<void> {
  const { flags, ruleset, sum, options } = request;
  const { first, json } = flags;
  const [rankings, convention] = [
    rankingsOf(flags, ruleset.players),
    flags.convention as Convention | undefined,
  ];
  const judge = new ConwayJudge(options);
  const sides =
    rankings || hasValues(flags, ruleset.players)
      ? [undefined]
      : withEachCoalition(listed([{}]), flags, ruleset.players).givens;
  const found = new Map<Cells, Cells>();
  for (const C of Array.from(sides, (side) => side?.coalition)) {
    for (const player of first === undefined ? everyPlayer(ruleset.players) : [first]) {
      const add = (move: Sum, cells: Cells): void => {
        const text = ruleset.format(move[0]!.position);
        found.set({ ...(C && { coalition: C }), player, move: json ? text : `"${text}"` }, cells);
      };
      if (rankings)
        for (const { move, last, isBest } of podiumMovesOf(judge, rankings, sum, player))
          add(move, { movesLast: last, best: isBest });
      else
        for (const { move, game, wins, isSensible } of movesOf(judge, C, convention, sum, player))
          add(move, {
            wins,
            ...(game && { sensible: isSensible!, [C ? 'canonical' : 'value']: game }),
          });
    }
  }
  if (found.size > 0)
    return report(request, {
      ...listed([...found.keys()]),
      find: (given) => found.get(given)!,
      kept: ['player', 'move'],
    });
  request.terminal.out(json ? '[]\n' : 'no moves\n');
  return Promise.resolve();
}

function hasValues(flags: Flags, players: number): boolean {
  return players === 2 && flags.coalition === undefined;
}

function answerFor(flags: Flags, players: number): (request: Request) => Promise<void> {
  if (flags.moves) return playMoves;
  if (
    players === 2 &&
    (flags.coalition ?? flags.first ?? flags.canonical ?? flags.convention ?? flags.outcome) ===
      undefined
  )
    return playValues;
  if (flags.thermograph !== undefined)
    throw new UsageError('--thermograph needs a two-player value');
  if (flags.canonical) return playCanonical;
  if (wantsPictures(flags) || flags.namePositions)
    throw new UsageError('pictures and names need a game; add --canonical');
  return playWins;
}

async function play(
  terminal: Terminal,
  installation: Installation,
  name: string,
  words: string[],
  flags: Flags,
): Promise<void> {
  const game = await gameNamed(name, flags.players, installation);
  const typed = await positionSources(terminal, words, flags, game);
  const filled = flags.for && filledIn(typed[0]!, flags.for);
  const sources = filled?.map(([, source]) => source) ?? typed;
  const named = await nameSources(terminal, flags.names);
  checkOutputs(terminal, valuePicturesOf(flags), [
    sources[0]!.path,
    named[0]?.path,
    isModule(name) ? name : undefined,
  ]);
  const ruleset = game.rulesFor(sources[0]!.text);
  const { players } = ruleset;
  // The pictures of a table are those of its grid.
  const own = filled ? { ...flags, svg: undefined, tikz: undefined, each: '' } : flags;
  const answer = answerFor(own, players);
  const drawGrid = async (table: string[][]): Promise<boolean> => {
    const draw = await import('@coalition-games/nplayer/draw');
    const svg = draw.drawGrid(table);
    if (flags.svg !== undefined) writeText(flags.svg, svg, terminal);
    if (flags.tikz !== undefined) writeText(flags.tikz, draw.toTikz(svg), terminal);
    return !takesOutput(flags);
  };
  const { names } =
    answer === playValues || (flags.moves && hasValues(flags, players))
      ? readValues([], named)
      : readGames([], players, named);
  const rules = rulesOf('play', ruleset);
  const positions = new Map<unknown, { source: Source; sum: Sum }>();
  const givens = sources.map((source, k): Cells => {
    const position = own.each === undefined ? undefined : source.text.trim();
    if (!positions.has(position))
      positions.set(position, { source, sum: [summand(rules, readPosition(ruleset, source))] });
    return position === undefined ? {} : { ...filled?.[k]![0], position };
  });
  const of = (given: Cells): { source: Source; sum: Sum } => positions.get(given.position)!;
  // The pieces of a table that was split up must have the same columns.
  const rows = {
    ...listed(givens),
    kept: ['position', ...(flags.for ?? []).map(({ name: key }) => key)],
    sourceOf: own.each === undefined ? undefined : (given: Cells) => of(given).source,
  };
  const { workers: count = availableParallelism() } = flags;
  if (count === 0) throw new UsageError('--workers must be at least 1');
  await withProgress(terminal, 'Searching', async (progress, quiet) => {
    const onProgress = (visited: number): void => {
      progress(`${visited} positions`);
    };
    const queue = new QuestionQueue(onProgress, {
      script: () => installation.worker,
      count,
      ruleset: { name, players },
    });
    const about = (given: Cells): Ask => queue.about(of(given).sum, of(given).source.text);
    try {
      await answer({
        terminal: quiet,
        flags: own,
        ranges: flags.for,
        drawGrid: filled && wantsPictures(flags) ? drawGrid : undefined,
        names,
        ruleset,
        sum: of(givens[0]!).sum,
        rows,
        about,
        options: { onProgress },
      });
    } finally {
      await queue.close();
    }
  });
}

export function addPlay(program: Command, terminal: Terminal, installation: Installation): void {
  const command = withWinnerOptions(
    withValuePictures(withNames(withOutput(withCoalition(program.command('play'))))),
  )
    .description('the value of a position, or for more players which coalitions win')
    .argument('<ruleset>', `${GAME_NAMES}, or a JavaScript module that exports one`)
    .argument('[position...]', 'the position, or a file that holds it; else standard input')
    .option('-f, --file <path>', 'read the position from a file')
    .addOption(
      new Option('--each <path>', 'read one position a line, and print a row for each').conflicts(
        'file',
      ),
    )
    .addOption(
      new Option(
        '--for <range>',
        'a row for each item of a=2..6 or a=3,5, put in for $a; two, with one of --columns, give a grid',
      )
        .argParser(withRange)
        .conflicts(['each', 'moves', 'namePositions', 'dot', 'thermograph']),
    )
    .addOption(
      new Option('--canonical', 'the canonical form for the coalition').conflicts([
        'first',
        'preferences',
        'relative',
        'outcome',
      ]),
    )
    .addOption(
      new Option('--exact', 'that under the exact order')
        .implies({ canonical: true })
        .conflicts('namePositions'),
    )
    .addOption(
      new Option('--name-positions', 'name the followers by positions').conflicts([
        'each',
        'names',
        'json',
      ]),
    )
    .addOption(
      new Option(
        '--moves',
        'each move with its game, and whether it wins and is sensible',
      ).conflicts(
        'each canonical outcome relative namePositions dot svg tikz thermograph'.split(' '),
      ),
    )
    .option(
      '--workers <count>',
      'the most threads that share a long table (default: one a core)',
      wholeNumber,
    )
    .action((name: string, words: string[], flags: Flags) =>
      play(terminal, installation, name, words, flags),
    );
  withExamples(
    command,
    'play domineering "....|..#."',
    'play domineering 2x3x3',
    'play domineering 2x2x2 --canonical -c 1 --svg cube.svg',
    'play nim 3 4 5 --first 1',
    "play domineering '${a}x$b' --for a=2..4 --for b=2..4 --columns outcome",
    'play amazons "x..|..o" --moves',
    'play my-game.mjs --each heaps.txt --canonical --compact --format csv',
  );
}
