import { quotientOptionsOf } from '@coalition-games/calculator';
import { heapQuotient, type Quotient, quotientFrom } from '@coalition-games/nplayer/quotient';
import { printable } from '@coalition-games/core/internal/support';
import { type Command, Option } from 'commander';
import { UsageError } from '../failure.js';
import { gameNamed, readPosition } from '../input/rulesets.js';
import { type SettingFlags, wholeNumber, withCoalition, withExamples } from '../options.js';
import { settingsOf, withConvention } from '../settings.js';
import { withProgress } from '../output/progress.js';
import { printJSON } from '../output/report.js';
import type { Installation, Terminal } from '../terminal.js';

interface Flags extends SettingFlags {
  readonly last?: number;
  readonly style?: 'ascii' | 'latex';
  readonly json?: boolean;
}

async function run(
  terminal: Terminal,
  installation: Installation,
  name: string,
  texts: string[],
  flags: Flags,
): Promise<void> {
  const game = await gameNamed(name, flags.players, installation);
  const rules = game.rulesFor(texts[0] ?? '');
  if (texts.length === 0 && !game.isOnHeaps)
    throw new UsageError(`${name} is no game on heaps; give some positions`);
  if (texts.length > 0 && flags.last !== undefined)
    throw new UsageError('give positions or --last, not both');
  const positions = texts.map((text, k) =>
    readPosition({ text, origin: `position ${k + 1}`, line: 1 }, (typed) => rules.parse(typed)),
  );
  const found = await withProgress(terminal, 'Working', (progress): Quotient<unknown> => {
    const onProgress = (count: number): void => {
      progress(texts.length > 0 ? `${count} followers` : `heap ${count - 1}`);
    };
    const options = { ...quotientOptionsOf(settingsOf(flags, rules.players)), onProgress };
    if (texts.length > 0) return quotientFrom(rules, positions, options);
    return heapQuotient(name, {
      ...options,
      players: rules.players,
      last: flags.last,
    }) as Quotient<unknown>;
  });
  if (flags.json) printJSON(terminal, found.toJSON());
  else terminal.out(`${printable(found.format({ style: flags.style }))}\n`);
}

export function addQuotient(
  program: Command,
  terminal: Terminal,
  installation: Installation,
): void {
  const command = withConvention(
    withCoalition(program.command('quotient'), 'who wins alone counts'),
    'how play ends (default: stuck-loses)',
    true,
  )
    .description(
      'the monoid that says who wins every sum of heaps, or of the followers of some positions',
    )
    .argument('<game>', 'a code such as 0.77, a name such as Kayles or nim, or any ruleset')
    .argument('[positions...]', 'positions of the ruleset, each in its own quotes')
    .option('--preferences <rankings>', 'play by preferences, as for play')
    .option('--last <heap>', 'the last heap, unless a period is proved before', wholeNumber)
    .addOption(new Option('-s, --style <style>', 'how to write it').choices(['ascii', 'latex']))
    .option('--json', 'print JSON')
    .action((name: string, texts: string[], flags: Flags) =>
      run(terminal, installation, name, texts, flags),
    );
  withExamples(
    command,
    'quotient Kayles --convention stuck-wins',
    'quotient nim --players 3 --last 5',
    'quotient cram 2x4 --convention stuck-wins',
  );
}
