// Compiles every package to ESM and derives the libraries' CommonJS entries, unless up to date.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { modified, root } from './install.js';

const require = createRequire(import.meta.url);
const packages = readdirSync(join(root, 'packages')).map((name) => join('packages', name));
const stamp = (folder) => join(folder, 'dist', '.tsbuildinfo.done');
const files = (folder) => readdirSync(join(root, folder), { recursive: true });

function isStale(folder) {
  const sources = files(join(folder, 'src')).map((file) => join(folder, 'src', file));
  const built = modified(stamp(folder));
  return ['tsconfig.base.json', ...sources].some((file) => modified(file) > built);
}

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** For tools that cannot load ES modules, such as Jest in its default set-up. */
function deriveCommonJs(folder) {
  const ts = require('typescript');
  const dist = join(root, folder, 'dist');
  const compilerOptions = { module: 'commonjs', target: 'es2023' };
  rmSync(join(dist, 'cjs'), { recursive: true, force: true });
  for (const file of files(join(folder, 'dist')).filter((name) => /\.(js|d\.ts)$/.test(name))) {
    const text = readFileSync(join(dist, file), 'utf8').replace(/^\/\/# sourceMappingURL.*/m, '');
    const script = file.endsWith('.js') && ts.transpileModule(text, { compilerOptions });
    write(join(dist, 'cjs', file), script ? script.outputText : text);
  }
  write(join(dist, 'cjs', 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
}

const stale = packages.filter(isStale);
if (stale.length > 0) {
  console.error('Building...');
  const tsc = [require.resolve('typescript/bin/tsc'), '-b', 'tsconfig.build.json'];
  try {
    execFileSync(process.execPath, tsc, { cwd: root, stdio: ['ignore', 2, 2] });
  } catch {
    process.exit(1);
  }
  for (const folder of stale) {
    if (!existsSync(join(root, folder, 'bin.js'))) deriveCommonJs(folder);
    write(join(root, stamp(folder)), '');
  }
}
