import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** The sources under test as one module, for a thread or a process, which cannot load TypeScript. */
export function bundle(source: string, outfile: string): string {
  const args = [
    source,
    '--platform',
    'node',
    '--tsconfig',
    'tsconfig.json',
    '--no-codeSplitting',
    '--file',
    outfile,
  ];
  const cwd = join(__dirname, '..');
  execFileSync(process.execPath, ['node_modules/rolldown/bin/cli.mjs', ...args], { cwd });
  return outfile;
}
