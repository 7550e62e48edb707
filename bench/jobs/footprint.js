import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { figure } from '../measure.js';

const IMPORT = `const start = performance.now();
  await import('@coalition-games/nplayer');
  console.log(String(performance.now() - start));`;

export const jobs = {
  'importing nplayer': {
    run() {
      const { outputFiles, metafile } = buildSync({
        stdin: {
          contents: "export * from '@coalition-games/nplayer';",
          resolveDir: import.meta.dirname,
        },
        bundle: true,
        tsconfigRaw: {},
        minify: true,
        format: 'esm',
        write: false,
        metafile: true,
      });
      assert.deepEqual(
        Object.keys(metafile.inputs).filter((path) => /fast-check|draw/.test(path)),
        [],
      );
      figure(
        'bundle, minified and gzipped',
        gzipSync(outputFiles[0].contents).length / 1000,
        'kB',
        { most: 50 },
      );
      const time = () =>
        Number(execFileSync(process.execPath, ['--input-type=module', '-e', IMPORT]));
      figure(
        'import, median of 9',
        Array.from({ length: 9 }, time).sort((a, b) => a - b)[4],
        'ms',
        { most: 100 },
      );
    },
  },
};
