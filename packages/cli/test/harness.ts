import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../src/program.js';

export async function cli(args: string[], input?: string | Uint8Array, isWatched = false) {
  const result = { code: 0, out: '', err: '' };
  const terminal = {
    out: (text: string) => void (result.out += text),
    err: (text: string) => void (result.err += text),
    read: async () => Buffer.from(input as string),
    inputIsTyped: input === undefined,
    isWatched,
  };
  result.code = await run(args, terminal, { version: '9.9.9' });
  return result;
}

export const scratch = mkdtempSync(join(tmpdir(), 'coalition-games-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function saved(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}
