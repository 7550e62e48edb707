import { hasValues } from '@coalition-games/calculator';
import { whyNoPeriod } from '@coalition-games/rulesets';
import { drawNimSequence } from '@coalition-games/twoplayer/draw';
import { nimSequence, periodicity } from '@coalition-games/twoplayer/impartial';
import type { Command } from 'commander';
import { readSource, UsageError } from '../failure.js';
import { checkOutputs, writeText } from '../files.js';
import { type OutputFlags, wholeNumber, withExamples, withOutput } from '../options.js';
import { settingsOf, withConvention } from '../settings.js';
import { withProgress } from '../output/progress.js';
import { reportFacts } from '../output/report.js';
import type { Terminal } from '../terminal.js';

interface Flags extends OutputFlags {
  readonly last?: number;
  readonly limit?: number;
  readonly plot?: string;
}

/** The words of a name are one code, and so are the items of a set that has brackets, all its commas or none. */
function codeIn(words: readonly string[]): string {
  const text = words.join(' ');
  const isSet =
    /^s?\s*[[({].*[\])}]$/i.test(text) || words.slice(0, -1).every((word) => word.endsWith(','));
  // A shell turns {1,3,4} into bare numbers, and a bare number is no code.
  if (words.length === 1 || isSet || /^[\d ]+$/.test(text) || !/\d/.test(text)) return text;
  throw new UsageError(
    `heaps takes one code; got ${words.length} arguments; write a set as {1,3,4}, and the last heap as --last 100`,
  );
}

async function listGenera(terminal: Terminal, code: string, flags: Flags): Promise<void> {
  if ((flags.limit ?? flags.plot) !== undefined)
    throw new UsageError(
      '--limit and --plot are for nim values; quotient proves periods in misère play',
    );
  const { genusSequence } = await import('@coalition-games/twoplayer/misere');
  const genera = await withProgress(terminal, 'Working', (progress) =>
    genusSequence(code, flags.last ?? 20, {
      onProgress: (count) => {
        progress(`${count} heaps`);
      },
    }),
  );
  reportFacts({ terminal, flags }, { code, genera: genera.map(String) });
}

async function run(terminal: Terminal, code: string, flags: Flags): Promise<void> {
  const { last = 100, limit, plot, json } = flags;
  checkOutputs(terminal, { plot });
  readSource({ text: code, origin: 'the code', line: 1 }, (text) => nimSequence(text, 0));
  if (!hasValues(settingsOf(flags, undefined))) return listGenera(terminal, code, flags);
  const [values, found] = await withProgress(terminal, 'Working', () => {
    const sequence = nimSequence(code, last);
    const proved = periodicity(code, limit);
    return [sequence, limit === undefined ? (proved ?? periodicity(code, last)) : proved] as const;
  });
  if (plot !== undefined) writeText(plot, drawNimSequence(values), terminal);
  if (plot === '-') return;
  reportFacts(
    { terminal, flags },
    {
      code,
      period:
        found?.period ??
        (json ? null : `none proved ${whyNoPeriod(code, limit, limit === undefined ? last : 0)}`),
      preperiod: found?.preperiod ?? null,
      ...((plot === undefined || json) && { values }),
    },
  );
}

export function addHeaps(program: Command, terminal: Terminal): void {
  const command = withConvention(
    withOutput(program.command('heaps')),
    'how play ends; misère play gives the genus of each heap',
  )
    .description('the nim values of a game on heaps, and their period')
    .argument(
      '<code...>',
      'a code such as 0.77, a subtraction set such as 1,3,4, or a name such as Kayles',
    )
    .option('--last <heap>', 'the last heap to show (default: 100, or 20 for genera)', wholeNumber)
    .option(
      '--limit <heap>',
      'the last heap to use in proving a period (default: some thousands)',
      wholeNumber,
    )
    .option('--plot <path>', 'plot the values as SVG, and do not print them')
    .action((words: string[], flags: Flags) => run(terminal, codeIn(words), flags));
  withExamples(
    command,
    'heaps Kayles',
    'heaps 0.16 --limit 600000',
    'heaps 0.007 --last 20000 --plot treblecross.svg',
  );
}
