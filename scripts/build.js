// Compiles the packages and bundles the libraries, unless they are up to date.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/**
 * A few chunks load in half the time of a hundred modules. The CommonJS build is for tools that
 * cannot load ES modules, such as Jest in its default set-up.
 */
async function bundle(folder) {
  const { rollup } = await import('rollup');
  const dist = join(root, folder, 'dist');
  const { exports } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  if (!exports) return;
  const entries = Object.keys(exports).map((subpath) => subpath.slice(2) || 'index');
  const build = await rollup({
    input: Object.fromEntries(entries.map((name) => [name, join(dist, '.modules', `${name}.js`)])),
    external: (name) => /^[@a-z][^:]*$/.test(name),
    treeshake: { moduleSideEffects: false },
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  for (const old of ['cjs', 'chunks']) rmSync(join(dist, old), { recursive: true, force: true });
  for (const file of files(join(folder, 'dist')).filter((name) => name.endsWith('.d.ts'))) {
    const text = readFileSync(join(dist, file), 'utf8');
    write(join(dist, 'cjs', file), text.replace(/^\/\/# sourceMappingURL.*/m, ''));
  }
  write(join(dist, 'cjs', 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
  const output = {
    chunkFileNames: 'chunks/[name].js',
    hoistTransitiveImports: false,
    minifyInternalExports: false,
  };
  await build.write({ ...output, dir: dist, format: 'es' });
  await build.write({ ...output, dir: join(dist, 'cjs'), format: 'cjs' });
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
    await bundle(folder);
    write(join(root, stamp(folder)), '');
  }
}
