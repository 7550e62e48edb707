import * as two from '@coalition-games/twoplayer';
import { drawThermograph } from '@coalition-games/twoplayer/draw';
import type { Command } from 'commander';
import { InputError, readSource, type Source, UsageError } from '../failure.js';
import { writeText } from '../files.js';
import { gatherSources, isJSON, pairsOf } from '../input.js';
import {
  type InputFlags,
  type OutputFlags,
  withExamples,
  withInput,
  withOutput,
} from '../options.js';
import { report, reportFacts, type Row } from '../report.js';
import type { Terminal } from '../terminal.js';

export interface ValueFlags extends OutputFlags {
  readonly thermograph?: string;
}

/** Hides the dash of an expression such as `-1/2` from commander, behind a mark that parse skips. */
export function shieldNegatives(args: readonly string[]): string[] {
  const shields = args[0] === 'value' || args[0] === 'compare';
  return args.map((arg) =>
    shields && /^-+([^-a-zV]|v(?![a-uw-z]))/.test(arg) ? `\ufeff${arg}` : arg,
  );
}

function readValues(sources: readonly Source[]): two.Value[] {
  const read = (text: string): two.Value[] =>
    isJSON(text) ? [...two.familyFromJSON(text)] : [two.parse(text)];
  const values = sources.flatMap((source) => readSource(source, read));
  if (values.length === 0) throw new InputError('the input holds no values');
  return values;
}

export function compareValues(
  terminal: Terminal,
  flags: OutputFlags,
  sources: readonly Source[],
): void {
  const rows = pairsOf(readValues(sources)).map(([x, y]) => ({
    given: { x, y },
    found: { comparison: two.compare(x, y) },
  }));
  report(terminal, flags, rows, rows.length === 1);
}

function factsOf(g: two.Value): Row['found'] {
  return {
    value: g,
    outcome: two.outcome(g),
    birthday: two.birthday(g),
    leftStop: two.leftStop(g),
    rightStop: two.rightStop(g),
    mean: two.mean(g),
    temperature: two.temperature(g),
    atomicWeight: two.hasAtomicWeight(g) ? two.atomicWeight(g) : null,
  };
}

export function withThermograph(command: Command): Command {
  return command.option(
    '--thermograph <path>',
    'write the thermograph as SVG; - is standard output',
  );
}

export function reportValue(terminal: Terminal, flags: ValueFlags, g: two.Value): void {
  if (flags.thermograph !== undefined) writeText(flags.thermograph, drawThermograph(g), terminal);
  if (flags.thermograph !== '-') reportFacts(terminal, flags, factsOf(g));
}

export function addValue(program: Command, terminal: Terminal): void {
  const command = withThermograph(withOutput(withInput(program.command('value'), 'expressions')))
    .description('the Conway value of a two-player expression, with its outcome and temperature')
    .action(async (operands: string[], flags: ValueFlags & InputFlags) => {
      const values = readValues(await gatherSources(operands, flags.file ?? [], terminal));
      if (values.length === 1) {
        reportValue(terminal, flags, values[0]!);
        return;
      }
      if (flags.thermograph !== undefined)
        throw new UsageError(`--thermograph needs one value; got ${values.length}`);
      report(
        terminal,
        flags,
        values.map((g) => ({ given: {}, found: factsOf(g) })),
        false,
      );
    });
  withExamples(
    command,
    'value "{2|-1} + ^*"',
    'value "{3|2||0}" --thermograph hot.svg',
    'compare --values "^^" "*"',
  );
}
