// Bundles the playground into the site, from the packages as they are built.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const here = import.meta.dirname;
const outdir = join(here, '../site/playground');
const bundle = (name, more) =>
  buildSync({
    entryPoints: [join(here, 'src', name)],
    bundle: true,
    minify: true,
    tsconfigRaw: {},
    ...more,
  });

const [worker] = bundle('worker.ts', {
  write: false,
  logOverride: { 'empty-import-meta': 'silent' },
}).outputFiles;
bundle('main.ts', { outdir, define: { WORKER_SOURCE: JSON.stringify(worker.text) } });
for (const name of ['index.html', 'style.css']) cpSync(join(here, name), join(outdir, name));
