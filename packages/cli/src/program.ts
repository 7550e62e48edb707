import { Command, CommanderError } from 'commander';
import { addAlgebraCommands } from './commands/algebra.js';
import { addTour } from './commands/tour.js';
import { messageOf, UsageError } from './failure.js';
import { withExamples } from './options.js';
import type { Terminal } from './terminal.js';

/** What only the executable knows. */
export interface Installation {
  readonly version: string;
}

const FAILED = 1;
const MISUSED = 2;

/** Runs the command line, and gives its exit code. */
export async function run(
  args: readonly string[],
  terminal: Terminal,
  installation: Installation,
): Promise<number> {
  const program = new Command('coalition-games')
    .description('The algebra of combinatorial games with any number of players.')
    .version(installation.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => {
        terminal.out(text);
      },
      writeErr: (text) => {
        terminal.err(text);
      },
    });
  addAlgebraCommands(program, terminal);
  addTour(program, terminal);
  withExamples(
    program,
    'canonical "{0,{0||}|0|}"',
    'compare "{0||}" "{|0|}" --coalition 1,3',
    'wins games.txt --json',
  ).addHelpText('after', '\nExit codes: 0 done, 1 bad input or a limit, 2 wrong usage.');
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : MISUSED;
    terminal.err(`error: ${messageOf(error)}\n`);
    return error instanceof UsageError ? MISUSED : FAILED;
  }
}
