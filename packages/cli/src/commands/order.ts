import {
  Answerer,
  type Construction,
  type Settings,
  type Thing,
} from '@coalition-games/calculator';
import type { Poset } from '@coalition-games/core';
import { limits, printable, shorten } from '@coalition-games/core/internal/support';
import { type Command, Option } from 'commander';
import { type Source, UsageError } from '../failure.js';
import { checkOutputs } from '../files.js';
import { nameSources, readGames, readValues } from '../input/games.js';
import { checkMarks } from '../input/marks.js';
import { positionList } from '../input/position-lists.js';
import { type ChosenGame, gameNamed, isOwnFile } from '../input/rulesets.js';
import { gatherSources } from '../input/sources.js';
import {
  type InputFlags,
  type SettingFlags,
  type OutputFlags,
  type PictureFlags,
  withCoalition,
  withExamples,
  withForm,
  withInput,
  withNames,
  withOutput,
  withPictures,
} from '../options.js';
import { meansValues, orderSettingsOf, withOrder } from '../settings.js';
import { type Cell, cellOf, type Output } from '../output/cells.js';
import { picturesOf, takesOutput, writePictures } from '../output/pictures.js';
import { listed, report, reportFacts } from '../output/report.js';
import type { Installation, Terminal } from '../terminal.js';

interface Flags extends SettingFlags, InputFlags, OutputFlags, PictureFlags {
  readonly values?: boolean;
  readonly ruleset?: string;
  readonly covers?: boolean;
}

interface Ordered {
  readonly items: readonly Thing[];
  readonly order: Poset<Thing>;
  /** How an item is shown. */
  readonly cellOf: (item: Thing) => Cell;
  readonly names?: Output['names'];
}

export function ordered(
  items: readonly Thing[],
  settings?: Settings,
  answerer = new Answerer(),
): Ordered {
  const { content } = answerer.ask('poset', [items], settings) as Construction<'poset'>;
  return { items, order: content.poset, cellOf };
}

function orderGames(sources: Source[], named: Source[], flags: Flags): Ordered {
  const { items, names } = flags.values
    ? readValues(sources, named)
    : readGames(sources, flags.players, named);
  const settings = 'players' in items[0]! ? orderSettingsOf(flags, items[0].players) : undefined;
  if (settings && !flags.form) checkMarks(sources, settings, [settings.coalition!], true);
  return { ...ordered(items, settings), names };
}

/** Positions are shown as they were typed. */
function orderPositions(sources: Source[], flags: Flags, game: ChosenGame): Ordered {
  const [{ players }, answerer] = [game.rulesFor(sources[0]!.text), new Answerer()];
  const byText = new Map(
    sources.map((source) => [source.text.trim(), game.positionOf(answerer, players, source)]),
  );
  const texts = new Map<Thing, string>(Array.from(byText, ([text, position]) => [position, text]));
  const hasValues = flags.values ?? (meansValues(flags, players) && !flags.convention);
  const settings = hasValues ? undefined : orderSettingsOf(flags, players);
  return {
    ...ordered([...texts.keys()], settings, answerer),
    cellOf: (position) => texts.get(position)!,
  };
}

const OBSTACLES = {
  'no-join': 'noJoinOf',
  'no-meet': 'noMeetOf',
  pentagon: 'pentagon',
  diamond: 'diamond',
};

export function summarize(output: Output, { items, order, cellOf }: Ordered): void {
  const obstacle = order.whyNot('distributive');
  reportFacts(output, {
    items: new Set(items).size,
    size: order.count(),
    height: order.height(),
    width: order.width(),
    maximal: [...order].filter((x) => order.upperCovers(x).isEmpty()).map(cellOf),
    minimal: [...order].filter((x) => order.lowerCovers(x).isEmpty()).map(cellOf),
    lattice: order.isLattice(),
    modular: order.isModular(),
    distributive: order.isDistributive(),
    ...(obstacle && { [OBSTACLES[obstacle.kind]]: obstacle.elements.map(cellOf) }),
  });
}

/** Positions such as `t.ff` look like the names of files. So they come only from files. */
async function positionLines(
  paths: string[],
  terminal: Terminal,
  game: ChosenGame,
): Promise<Source[]> {
  if (paths.length === 0 && terminal.inputIsTyped) throw new UsageError('no positions were given');
  let sources: Source[] = [];
  for (const path of paths.length === 0 ? ['-'] : paths)
    sources = sources.concat(await positionList(terminal, path, game));
  return sources;
}

async function run(
  terminal: Terminal,
  installation: Installation,
  operands: string[],
  flags: Flags,
): Promise<void> {
  const { ruleset, file = [] } = flags;
  const game =
    ruleset === undefined ? undefined : await gameNamed(ruleset, flags.players, installation);
  const sources = await (game
    ? positionLines([...operands, ...file], terminal, game)
    : gatherSources(operands, file, terminal));
  const named = await nameSources(terminal, flags.names);
  checkOutputs(terminal, picturesOf(flags), [
    ...[...sources, ...named].map(({ path }) => path),
    ruleset !== undefined && isOwnFile(ruleset) ? ruleset : undefined,
  ]);
  const found = game ? orderPositions(sources, flags, game) : orderGames(sources, named, flags);
  const { order, items, names, cellOf } = found;
  const output = { terminal, flags, names };
  await writePictures(
    output,
    flags,
    order,
    game && ((position) => shorten(printable(cellOf(position) as string), limits.shownLength)),
  );
  if (takesOutput(flags)) return;
  if (!flags.covers) {
    summarize(output, found);
    return;
  }
  const itemOf = new Map(Array.from(new Set(items), (item) => [{ item: cellOf(item) }, item]));
  const rows = listed([...itemOf.keys()]);
  await report(output, {
    ...rows,
    kept: ['item'],
    find: (given) => ({ upperCovers: [...order.upperCovers(itemOf.get(given)!)].map(cellOf) }),
  });
}

export function addOrder(program: Command, terminal: Terminal, installation: Installation): void {
  const command = withPictures(
    withNames(
      withOutput(
        withCoalition(withForm(withInput(withOrder(program.command('order')))), 'player 1 alone'),
      ),
    ),
    'the Hasse diagram',
  )
    .description('the order among some games, values or positions, and whether it is a lattice')
    .addOption(
      new Option('--values', "read Conway's notation, and use Conway's order").conflicts([
        'coalition',
        'players',
        'exact',
        'convention',
      ]),
    )
    .addOption(
      new Option('--ruleset <name>', 'read positions of this game, one a line').conflicts('names'),
    )
    .option('--covers', 'list for each item those just above it')
    .action((operands: string[], flags: Flags) => run(terminal, installation, operands, flags));
  withExamples(
    command,
    'order games.txt --coalition 1,2 --svg order.svg',
    'order --values 0 "*" "^" 1',
    'order boards.txt --ruleset domineering --tikz order.tex',
  );
}
