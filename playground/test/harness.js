// Serves the built site under a sub-path, and opens it in browsers. Screenshots go to temp/screenshots.
/* global document */
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import * as runner from 'node:test';
import { BROWSERS } from './launch.js';

export const site = join(import.meta.dirname, '../../site');
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};
const server = createServer(async ({ url }, response) => {
  const path = /^\/sub\/path\/([^?]*)/.exec(url)?.[1];
  const body = path && (await readFile(join(site, path)).catch(() => undefined));
  response
    .writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path ?? '')] ?? '' })
    .end(body);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
export const base = `http://127.0.0.1:${server.address().port}/sub/path/`;

const downloadsPath = await mkdtemp(join(tmpdir(), 'downloads-'));
const launched = {};
runner.after(async () => {
  for (const browser of Object.values(launched)) await browser.close();
  server.close();
  await rm(downloadsPath, { recursive: true, force: true });
});

/** Like Node's `test`, but once for each of these browsers, which the test finds on `t`. */
export const testIn =
  (...names) =>
  (title, body) => {
    for (const browserName of names)
      runner.test(`${browserName}: ${title}`, async (t) => {
        const browser = (launched[browserName] ??= await BROWSERS[browserName]({ downloadsPath }));
        await body(Object.assign(t, { browser, browserName }));
      });
  };

export const test = testIn(...Object.keys(BROWSERS));

/** Opens a page, and fails the test on any script error, missing file or request to elsewhere. */
export async function open(t, address, options = {}) {
  const page = await t.browser.newPage({
    ...(t.browserName === 'Chromium' && { permissions: ['clipboard-read', 'clipboard-write'] }),
    ...options,
  });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'response',
    (response) =>
      response.status() === 404 && !/favicon/.test(response.url()) && faults.push(response.url()),
  );
  await page.route(
    /^https?:(?!\/\/127\.0\.0\.1)/,
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(new URL(address, base).href);
  return page;
}

export const playground = (state = {}) => `playground/index.html#${new URLSearchParams(state)}`;
export const results = (page) => page.locator('#results[aria-busy=false]').textContent();
export const shoot = (page, name) =>
  page.screenshot({ path: join(site, `../temp/screenshots/${name}.png`), fullPage: true });

/** By how many pixels the page is wider than its window. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export async function copied(page, button) {
  await button.click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The path of the file that a button saves. Firefox saves it without telling Playwright, so we watch the folder. */
export async function downloaded(page, name, fileName) {
  const path = join(downloadsPath, fileName);
  await rm(path, { force: true });
  page.once('download', (download) =>
    download.saveAs(join(downloadsPath, download.suggestedFilename())),
  );
  await page.getByRole('button', { name }).click();
  for (let tries = 0; !statSync(path, { throwIfNoEntry: false })?.size; tries++) {
    assert.ok(tries < 300, `${fileName} was not saved`);
    await page.waitForTimeout(100);
  }
  return path;
}
