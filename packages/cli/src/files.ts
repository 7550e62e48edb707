import { dirname } from 'node:path';
import { accessSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { InputError, messageOf } from './failure.js';
import type { Terminal } from './terminal.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function fileFailure(verb: string, path: string, error: unknown): InputError {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new InputError(`cannot ${verb} ${path}: ${reason}`);
}

/** UTF-16 shows itself by its byte-order mark, or by the zero bytes of ASCII characters. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.indexOf(0);
  if (zero < 0) return 'utf-8';
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Decodes text as editors save it: UTF-8, UTF-16, or else Windows' Western code page. */
export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function readText(path: string): string {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    throw fileFailure('read', path, error);
  }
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

/** Refuses now, not after minutes of work. */
export function checkWritable(path: string): void {
  try {
    if (path !== '-') accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}
