#!/usr/bin/env node
import { run } from './dist/program.js';
import { processTerminal } from './dist/terminal.js';
import { createRequire } from 'node:module';

const { version } = createRequire(import.meta.url)('./package.json');
process.exitCode = await run(process.argv.slice(2), processTerminal(), { version });
