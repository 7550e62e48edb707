import {
  accessSync,
  constants,
  lstatSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fileFailure, InputError, UsageError } from './failure.js';
import type { Terminal } from './terminal.js';

/** UTF-8, or what a byte-order mark says. */
export const decode: (bytes: Uint8Array) => string = legacyHookDecode;

export function checkDecoded(origin: string, text: string): string {
  if (!text.includes('\ufffd') && !text.includes('\0')) return text;
  throw new InputError(
    `cannot read ${origin}: it is in an encoding that it does not declare; save it as UTF-8`,
  );
}

export function readText(path: string): string {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw fileFailure('read', path, error);
  }
  return checkDecoded(path, decode(bytes));
}

export function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Writes a file, or standard output for `-`. */
export function writeText(path: string, text: string, terminal: Terminal): void {
  try {
    if (path === '-') terminal.out(text);
    else writeFileSync(path, text);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}

/**
 * Leaves the old file or the new one, whole, and after a signal no temporary file. What is not a plain
 * file with one name is written through, since a rename would replace it. Only the main thread hears
 * signals, so other threads must leave this to it.
 */
export async function replaceText(path: string, text: string): Promise<void> {
  identityOfOutput(path);
  const old = lstatSync(path, { throwIfNoEntry: false });
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    if (old && !(old.isFile() && old.nlink === 1)) writeFileSync(path, text);
    else await writeAtomically(path, text);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}

/** The same for all names of one file. Devices and pipes have none, since writing there loses nothing. */
function identityOf(stats: Stats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

function identityOfOutput(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    // Root may write anywhere, but a file that nobody may write is not meant to change.
    if (stats && (stats.mode & 0o222) === 0) throw Object.assign(new Error(), { code: 'EACCES' });
    accessSync(stats ? path : dirname(path), constants.W_OK);
    if (stats) return identityOf(stats);
    const full = join(realpathSync(dirname(path)), basename(path));
    return process.platform === 'linux' ? full : full.toLowerCase();
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}

/** Whether writing to a path would overwrite an input. It refuses what cannot be written. */
export function isSameFile(input: string, output: string): boolean {
  const identity = identityOfOutput(output);
  return (
    identity !== undefined && identity === identityOf(statSync(input, { throwIfNoEntry: false }))
  );
}

/**
 * Refuses before any work what could not be written, or would overwrite an input or another output.
 * Outputs are given by the names of their options.
 */
export function checkOutputs(
  terminal: Terminal,
  outputs: Readonly<Record<string, string | undefined>>,
  inputs: Iterable<string | undefined> = [],
): void {
  const owners = new Map<string | undefined, string>();
  for (const path of new Set(inputs)) {
    if (path === undefined) continue;
    owners.set(identityOf(path === '-' ? terminal.inputStats() : statSync(path)), 'the input');
  }
  for (const [option, path] of Object.entries(outputs)) {
    const identity = path === undefined || path === '-' ? undefined : identityOfOutput(path);
    if (identity === undefined) continue;
    if (owners.has(identity)) {
      throw new UsageError(
        `--${option} ${path!} would overwrite ${owners.get(identity)!}; choose another name`,
      );
    }
    owners.set(identity, `the output of --${option}`);
  }
}
