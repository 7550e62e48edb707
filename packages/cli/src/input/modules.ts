import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../failure.js';
import { readText } from '../files.js';
import type { Installation } from '../terminal.js';

/** For the URL of each of the user's files, those that it imports. */
const imports = new Map<string | undefined, Set<string>>();
/** A thread reads a module only once, so what counts is the file as it was then. */
const hashes = new Map<string, string>();

export function noteImport(parent: string | undefined, child: string): void {
  if (!child.startsWith('file:') || child.includes('/node_modules/')) return;
  imports.set(parent, (imports.get(parent) ?? new Set<string>()).add(child));
}

/** Two threads have the same module just when they have the same version: a hash of it and of all that it imports. */
export function versionOf(path: string): string {
  const files = new Set([pathToFileURL(realpathSync(path)).href]);
  for (const file of files) {
    if (!hashes.has(file))
      hashes.set(
        file,
        createHash('sha256')
          .update(readFileSync(new URL(file)))
          .digest('base64'),
      );
    for (const child of imports.get(file) ?? []) files.add(child);
  }
  return Array.from(files, (file) => hashes.get(file))
    .sort()
    .join();
}

/** A user's module. A CommonJS module's exports arrive as its default export. */
export async function loadModule(
  path: string,
  installation: Pick<Installation, 'importModule'>,
): Promise<Readonly<Record<string, unknown>>> {
  readText(path);
  const loaded = (await installation.importModule(resolve(path)).catch((error: unknown) => {
    throw new InputError(`cannot load ${path}: ${messageOf(error)}`);
  })) as Record<string, unknown>;
  const inner = typeof loaded.default === 'object' ? loaded.default : undefined;
  return { ...loaded, ...inner };
}
