import { Answerer, type AnyValue } from '@coalition-games/calculator';
import { Value } from '@coalition-games/twoplayer';
import { drawThermograph } from '@coalition-games/twoplayer/draw';
import type { Command } from 'commander';
import { InputError, type Source, UsageError } from '../failure.js';
import { checkOutputs, writeText } from '../files.js';
import { nameSources, type Read, readGames, readValues } from '../input/games.js';
import { gatherSources, pairsOf } from '../input/sources.js';
import {
  type CoalitionFlags,
  type InputFlags,
  withCoalition,
  type OutputFlags,
  type PictureFlags,
  withExamples,
  withInput,
  withNames,
  withOutput,
  withPictures,
} from '../options.js';
import { settingsOf } from '../settings.js';
import { cellOf, cellsOf, type Output } from '../output/cells.js';
import { picturesOf, takesOutput, writePictures } from '../output/pictures.js';
import { report, reportFacts } from '../output/report.js';
import type { Terminal } from '../terminal.js';

export interface ValueFlags extends OutputFlags, PictureFlags {
  readonly thermograph?: string;
}

export function compareValues(output: Output, { items, names }: Read<AnyValue>): Promise<void> {
  const [cells, answerer] = [items.map(cellOf), new Answerer()];
  const values = new Map(cells.map((cell, k) => [cell, items[k]!]));
  return report(
    { ...output, names },
    {
      ...pairsOf(cells),
      find: ({ x, y }) => ({
        comparison: cellOf(answerer.ask('compare', [values.get(x)!, values.get(y)!])),
      }),
      isBare: items.length === 2,
    },
  );
}

export function withValuePictures(command: Command): Command {
  return withPictures(command).option('--thermograph <path>', 'write the thermograph as SVG');
}

export function valuePicturesOf(flags: ValueFlags): Record<string, string | undefined> {
  return { ...picturesOf(flags), thermograph: flags.thermograph };
}

export async function reportValue(output: Output, flags: ValueFlags, g: AnyValue): Promise<void> {
  if (g instanceof Value) {
    await writePictures(output, flags, g);
    if (flags.thermograph !== undefined)
      writeText(flags.thermograph, drawThermograph(g), output.terminal);
  } else refusePictures(flags, `a value without cycles; got ${g.toString()}`);
  if (flags.thermograph !== '-' && !takesOutput(flags))
    reportFacts(output, cellsOf(new Answerer().factsOf(g)));
}

export function refusePictures(flags: ValueFlags, need: string): void {
  const [option] =
    Object.entries(valuePicturesOf(flags)).find(([, path]) => path !== undefined) ?? [];
  if (option) throw new UsageError(`--${option} needs ${need}`);
}

/** Each side moves as a team. */
function teamValues(sources: Source[], named: Source[], flags: CoalitionFlags): Read<AnyValue> {
  if (!flags.coalition) throw new UsageError('the value of a form needs one --coalition');
  const read = readGames(sources, flags.players, named);
  const [settings, answerer] = [settingsOf(flags, read.items[0]!.players), new Answerer()];
  const marked = sources.find(({ mark }) => mark);
  if (marked)
    throw new InputError(
      `${marked.origin}, line ${marked.line}: a canonical form need not have the value of its position; use the calculator's valueFor`,
    );
  const items = read.items.map((x) => answerer.ask('valueFor', [x], settings) as Value);
  return { ...read, items, names: new Map() };
}

export function addValue(program: Command, terminal: Terminal): void {
  const command = withValuePictures(
    withNames(
      withOutput(
        withCoalition(
          withInput(program.command('value'), 'expressions'),
          "Conway's notation is read",
        ),
      ),
    ),
  )
    .description('the Conway value of a two-player expression, with its outcome and temperature')
    .action(async (operands: string[], flags: ValueFlags & InputFlags & CoalitionFlags) => {
      const sources = await gatherSources(operands, flags.file ?? [], terminal);
      const named = await nameSources(terminal, flags.names);
      checkOutputs(
        terminal,
        valuePicturesOf(flags),
        [...sources, ...named].map(({ path }) => path),
      );
      const { items, names } =
        (flags.coalition ?? flags.players)
          ? teamValues(sources, named, flags)
          : readValues(sources, named);
      const output = { terminal, flags, names };
      if (items.length === 1) return reportValue(output, flags, items[0]!);
      refusePictures(flags, `one value; got ${items.length}`);
      const values = new Map(items.map((g) => [{ value: cellOf(g) }, g]));
      const [givens, answerer] = [[...values.keys()], new Answerer()];
      // The value is among the facts, so it needs no column as a given.
      return report(output, {
        givens,
        samples: givens.slice(0, 1),
        find: (given) => cellsOf(answerer.factsOf(values.get(given)!)),
        isRagged: true,
      });
    });
  withExamples(
    command,
    'value "{2|-1} + ^*"',
    'value "{3|2||0}" --thermograph hot.svg',
    'value "{1|pass} + under"',
    'value "2_1 + 1_2 + *" --players 3 --coalition 1,3',
    'compare --values "^^" "*"',
  );
}
