import { formAsSummand } from '@coalition-games/core/internal/search';
import { everyPlayer } from '@coalition-games/core/internal/support';
import {
  canonical,
  coalition,
  type Coalition,
  compare,
  explain,
  type Game,
  join,
  lowerBound,
  meet,
  sum,
  upperBound,
} from '@coalition-games/nplayer';
import * as exact from '@coalition-games/nplayer/exact';
import { Judge } from '@coalition-games/nplayer/internal/judge';
import { type Command, Option } from 'commander';
import { type Source, UsageError } from '../failure.js';
import { checkOutputs } from '../files.js';
import { nameSources, readAnyValues, readGames } from '../input/games.js';
import { checkMarks, MARK } from '../input/marks.js';
import { gatherSources, pairsOf } from '../input/sources.js';
import {
  exactOptionsOf,
  type InputFlags,
  type OrderFlags,
  withOrder,
  type PictureFlags,
  wholeNumber,
  withCoalition,
  withExamples,
  withForm,
  withInput,
  withNames,
  withOutput,
  withPictures,
} from '../options.js';
import type { Cells, Output } from '../output/cells.js';
import { picturesOf, reportAndDraw } from '../output/pictures.js';
import { type Givens, listed, stream, withEachCoalition } from '../output/report.js';
import type { Table } from '../output/rows.js';
import type { Terminal } from '../terminal.js';
import { QuestionQueue } from '../threads/queue.js';
import { compareValues } from './value.js';
import { reportWinners, type WinnerFlags, withWinnerOptions } from './winners.js';

interface Flags extends WinnerFlags, InputFlags, PictureFlags {
  readonly explain?: boolean;
  readonly values?: boolean;
  readonly raw?: boolean;
  readonly exact?: boolean;
}

/** What a command on games is asked. */
interface Request extends Output {
  readonly games: Game[];
  readonly players: number;
  readonly flags: Flags;
  /** That of a canonical form among the games, which a result takes over. */
  readonly mark?: string | undefined;
}

type Answer = (request: Request) => Promise<void>;

/** One row for each of the givens and each chosen coalition. */
function print<Given extends Cells>(
  request: Omit<Request, 'games'>,
  givens: Givens<Given>,
  find: (C: Coalition, given: Given) => Cells,
  layout: Pick<Table, 'isBare' | 'isRagged' | 'headings'> = {
    isBare: request.flags.coalition !== undefined,
  },
): Promise<void> {
  const rows = withEachCoalition(givens, request.flags, request.players);
  return reportAndDraw(request, request.flags, {
    ...rows,
    ...layout,
    mark: request.mark,
    find: (given) => find(given.coalition, given),
  });
}

const ONCE = listed([{}]);

function eachGame({ games }: Request): Givens<{ game: Game }> {
  return listed(games.map((game) => ({ game })));
}

function checkAsked(sources: Source[], players: number, flags: Flags, mark: string): void {
  // A raw sum asks nothing, and is good for what all its summands are good for.
  const [, members, convention] = MARK.exec(mark)!;
  const chosen = flags.raw ? members!.split(',').map(Number) : flags.coalition;
  const asked = flags.outcome ? everyPlayer(players).map((p) => [p]) : chosen && [chosen];
  checkMarks(
    sources,
    players,
    asked?.map((list) => coalition(players, list)),
    flags.raw ? convention : flags.convention,
  );
}

function gamesCommand(program: Command, terminal: Terminal, name: string, answer: Answer): Command {
  const command = withNames(withOutput(withCoalition(withForm(withInput(program.command(name))))));
  return command.action(async (operands: string[], flags: Flags) => {
    const sources = await gatherSources(operands, flags.file ?? [], terminal);
    const named = await nameSources(terminal, flags.names);
    checkOutputs(
      terminal,
      picturesOf(flags),
      [...sources, ...named].map(({ path }) => path),
    );
    if (flags.values) return compareValues({ terminal, flags }, readAnyValues(sources, named));
    const { items: games, names } = readGames(sources, flags.players, named);
    const { players } = games[0]!;
    const mark = flags.form ? undefined : sources.find((source) => source.mark)?.mark;
    if (mark) checkAsked(sources, players, flags, mark);
    return answer({
      terminal,
      games,
      names,
      players,
      flags,
      mark: name === 'compare' ? undefined : mark,
    });
  });
}

function answerCompare(request: Request): Promise<void> {
  const { terminal, games, players, flags } = request;
  const pairs = pairsOf(games);
  const options = exactOptionsOf(flags as OrderFlags);
  const order = options ? exact : { compare, explain };
  const find = (C: Coalition, { x, y }: { x: Game; y: Game }): Cells => ({
    comparison: order.compare(C, x, y, options),
    ...(flags.explain && {
      reasons: [String(order.explain(C, x, y, options)), String(order.explain(C, y, x, options))],
    }),
  });
  if (!flags.explain || flags.json || (flags.format ?? 'text') !== 'text')
    return print(request, pairs, find, {
      isBare: flags.coalition !== undefined && games.length === 2,
    });
  function* blocks(): Generator<string> {
    let gap = '';
    for (const given of withEachCoalition(pairs, flags, players).givens) {
      yield `${gap}${Object.values(find(given.coalition, given)).flat().join('\n')}\n`;
      gap = '\n';
    }
  }
  return stream(terminal, blocks());
}

async function answerWins(request: Request): Promise<void> {
  const queue = new QuestionQueue();
  const askers = new Map(
    request.games.map((game) => [game, queue.about([formAsSummand('wins', game)])]),
  );
  try {
    await reportWinners(request, eachGame(request), request.players, ({ game }) =>
      askers.get(game)!,
    );
  } finally {
    await queue.close();
  }
}

function answerSum(request: Request): Promise<void> {
  const { games, flags } = request;
  if (!flags.raw)
    return print(request, ONCE, (C) => {
      const { convention = 'stuck-loses' } = flags as OrderFlags;
      const total = new Judge().canonicalSum('sum', C, convention, games);
      return { sum: flags.exact ? exact.canonical(C, total, { convention }) : total };
    });
  const find = (): Cells => ({ sum: games.reduce((x, y) => sum(x, y)) });
  return reportAndDraw(request, flags, { ...ONCE, find, isBare: true, mark: request.mark });
}

function addBounds(program: Command, terminal: Terminal): void {
  const command = withPictures(withOutput(withCoalition(program.command('bounds'))))
    .description('the greatest and the least game born by a day, u_d and l_d')
    .argument('<day>', 'the day d', wholeNumber)
    .action((day: number, flags: Flags) => {
      const { players } = flags;
      if (players === undefined) throw new UsageError('bounds needs --players');
      checkOutputs(terminal, picturesOf(flags));
      const find = (C: Coalition): Cells => ({
        upper: upperBound(C, day),
        lower: lowerBound(C, day),
      });
      return print({ terminal, flags, players }, listed([{ day }]), find, { isRagged: true });
    });
  withExamples(command, 'bounds 2 --players 3');
}

export function addAlgebraCommands(program: Command, terminal: Terminal): void {
  const add = (name: string, example: string, answer: Answer): Command =>
    withExamples(gamesCommand(program, terminal, name, answer), `${name} ${example}`);

  const addGiving = (name: string, example: string, answer: Answer): Command =>
    withPictures(add(name, example, answer));

  withOrder(
    addGiving('canonical', '"{0,{0||}|0|}" --coalition 1,2', (request) => {
      const options = exactOptionsOf(request.flags as OrderFlags);
      return print(request, eachGame(request), (C, { game }) => ({
        canonical: options ? exact.canonical(C, game, options) : canonical(C, game),
      }));
    }),
  ).description('the canonical form of each game');

  withOrder(add('compare', '"{0||}" "{|0|}" --coalition 1 --explain', answerCompare))
    .description('how two games compare: <, =, > or || (with more games, every pair)')
    .option('--explain', 'give the reasons')
    .addOption(
      new Option('--values', "read Conway's notation, and use Conway's order").conflicts([
        'coalition',
        'players',
        'explain',
        'exact',
        'convention',
      ]),
    );

  withOrder(addGiving('sum', '"*2" 1_3 --players 3 --raw', answerSum))
    .description('the canonical form of the sum of the games')
    .option('--raw', 'the sum as a form, with nothing simplified');

  addGiving('join', '"{0||}" "{|0|}"', (request) =>
    print(request, ONCE, (C) => ({ join: join(C, request.games) })),
  ).description('the least upper bound of the games');

  addGiving('meet', '--file games.txt --coalition 2', (request) =>
    print(request, ONCE, (C) => ({ meet: meet(C, request.games) })),
  ).description('the greatest lower bound of the games');

  addBounds(program, terminal);

  withWinnerOptions(add('wins', '"{0|0|}" --first 1', answerWins)).description(
    'whether the coalition wins each game, for each starting player',
  );
}
