import { coalition } from '@coalition-games/nplayer';
import type { Claim, ExploreOptions } from '@coalition-games/nplayer/explore';
import { type Command, Option } from 'commander';
import { InputError, messageOf, Reported, UsageError } from '../failure.js';
import { loadModule } from '../input/modules.js';
import {
  type CoalitionFlags,
  type OutputFlags,
  wholeNumber,
  withCoalition,
  withExamples,
  withOutput,
} from '../options.js';
import { type Shown, styleOf } from '../output/cells.js';
import { withProgress } from '../output/progress.js';
import { printJSON, reportRows } from '../output/report.js';
import type { Installation, Terminal } from '../terminal.js';

type Flags = CoalitionFlags &
  OutputFlags &
  Pick<ExploreOptions, 'arity' | 'maxBirthday' | 'runs' | 'seed' | 'over'>;

const REFUTED = 3;
const OVERRIDES = ['arity', 'maxBirthday', 'runs', 'seed', 'over'];

async function loadClaim(
  path: string,
  installation: Installation,
): Promise<[Claim, Partial<ExploreOptions>]> {
  const module = await loadModule(path, installation);
  const claim = module.claim ?? module.default;
  if (typeof claim === 'function') return [claim as Claim, module.options ?? {}];
  throw new InputError(`${path} must export a claim: export default (C, x, y) => …`);
}

async function run(
  terminal: Terminal,
  installation: Installation,
  path: string,
  flags: Flags,
): Promise<void> {
  const { json, coalition: members } = flags;
  const overrides = Object.fromEntries(
    Object.entries(flags).filter(([name]) => OVERRIDES.includes(name)),
  );
  const [claim, own] = await loadClaim(path, installation);
  const { explore } = await import('@coalition-games/nplayer/explore');
  const { findingRows, witnessTexts } = await import('@coalition-games/nplayer/internal/testing');
  const players = flags.players ?? own.players;
  if (players === undefined)
    throw new UsageError('explore needs --players, or options.players in the file');
  const chosen = members && { coalitions: [coalition(players, members)] };
  const findings = await withProgress(terminal, 'Exploring', (onProgress) =>
    explore({ ...own, ...overrides, ...chosen, players, onProgress }, claim),
  );
  const records = Array.from(findings, ([C, finding]) => ({
    coalition: [...C.members],
    ...finding,
    // These show only where they say something.
    undecided: finding.undecided || undefined,
    isSilent: undefined,
    witness: finding.witness && Object.fromEntries(witnessTexts(finding.witness)),
    error: finding.error === undefined ? undefined : messageOf(finding.error),
  }));
  const style = styleOf(flags);
  const rows = findingRows(findings, { style, compact: flags.compact ?? terminal.outputIsRead });
  // Only a counterexample of games alone, without an error, is all mathematics.
  const isTypeset = (row: number, column: number): boolean =>
    style === 'latex' &&
    column === rows[0]!.length - 1 &&
    records[row - 1]?.counterexample !== undefined &&
    records[row - 1]!.witness === undefined &&
    records[row - 1]!.error === undefined;
  const cellOf = (text: string, typeset: boolean): Shown =>
    typeset
      ? { text: flags.format === 'latex' ? text.replaceAll('  ', ',\\ ') : text, kind: 'latex' }
      : { text, kind: 'words' };
  if (json) printJSON(terminal, records);
  else
    reportRows(
      { terminal, flags },
      rows.map((row, k) => row.map((text, column) => cellOf(text, isTypeset(k, column)))),
    );
  if (findings.some(({ status }) => status === 'refuted')) throw new Reported(REFUTED);
}

export function addExplore(program: Command, terminal: Terminal, installation: Installation): void {
  const command = withOutput(withCoalition(program.command('explore'), 'all of them'))
    .description('try a conjecture for each coalition')
    .argument(
      '<file>',
      'a JavaScript module that exports the claim as default, and perhaps `options`',
    )
    .option('--arity <count>', 'how many games the claim takes', wholeNumber)
    .option('--max-birthday <day>', 'the latest birthday of the games', wholeNumber)
    .option('--runs <count>', 'the most cases for each coalition', wholeNumber)
    .option('--seed <number>', 'the seed for sampling', wholeNumber)
    .addOption(
      new Option('--over <kind>', 'the games to range over').choices(['forms', 'canonical']),
    )
    .action((path: string, flags: Flags) => run(terminal, installation, path, flags));
  withExamples(command, 'explore claim.mjs --players 3 --runs 10000');
}
