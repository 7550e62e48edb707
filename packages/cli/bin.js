#!/usr/bin/env node
import { createRequire } from 'node:module';
import { importModule } from './dist/import-module.js';
import { run } from './dist/program.js';
import { processTerminal } from './dist/terminal.js';

process.exitCode = await run(process.argv.slice(2), processTerminal(), {
  version: createRequire(import.meta.url)('./package.json').version,
  estimateWorker: new URL('./dist/estimate-worker.js', import.meta.url),
  importModule,
});
