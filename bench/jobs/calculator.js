import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Session } from '@coalition-games/calculator';
import { BROWSERS } from '../../playground/test/launch.js';
import { figure } from '../measure.js';

const root = join(import.meta.dirname, '../..');

async function median(runs, measure) {
  const times = [];
  while (times.length < runs) times.push(await measure());
  return times.sort((a, b) => a - b)[runs >> 1];
}

/** The command as it starts on a terminal. */
const ON_A_TERMINAL = `process.stdin.isTTY = true;
  process.argv = ['', '', 'repl'];
  await import(${JSON.stringify(pathToFileURL(join(root, 'packages/cli/bin.js')))});`;

async function untilPrompt() {
  const start = performance.now();
  const child = spawn(process.execPath, ['--input-type=module', '-e', ON_A_TERMINAL], {
    env: { ...process.env, COALITION_GAMES_HISTORY: '' },
  });
  let text = '';
  while (!text.includes('\n> ')) text += (await once(child.stdout, 'data'))[0];
  const time = performance.now() - start;
  child.kill();
  await once(child, 'exit');
  return time;
}

async function scriptOf(lines) {
  const line = (k) => [`g${k} = {${k} | -${k}} + ^`, `temperature(g${k - 1}) < ${k}`][k % 2];
  const start = performance.now();
  await new Session().prepare(Array.from({ length: lines }, (_, k) => line(k)).join('\n'));
  return performance.now() - start;
}

export const jobs = {
  'the prompt appears': {
    async run() {
      figure('median of 9', await median(9, untilPrompt), 'ms', { most: 300 });
    },
  },
  'a script of 10,000 lines': {
    async run() {
      const [short, long] = [
        await median(5, () => scriptOf(1000)),
        await median(5, () => scriptOf(10_000)),
      ];
      figure('time', long, 'ms', { most: 400 });
      figure('against 1,000 lines', long / short, 'times', { most: 14 });
    },
  },
  "the playground's first answer": {
    async run() {
      const address = join(root, 'site/playground/index.html');
      assert.ok(existsSync(address), 'build the site first, with npm run docs');
      const browser = await BROWSERS.Chromium();
      const time = await median(5, async () => {
        const page = await browser.newPage();
        await page.goto(pathToFileURL(address).href, { waitUntil: 'commit' });
        const shown = await page.waitForFunction(
          'document.querySelector("#results section") && performance.now()',
        );
        const since = await shown.jsonValue();
        await page.close();
        return since;
      });
      await browser.close();
      figure('median of 5', time, 'ms', { most: 1000 });
    },
  },
};
