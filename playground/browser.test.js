// Drives the built site in Chromium, served under a sub-path. Screenshots go to temp/screenshots.
/* global document */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const site = join(import.meta.dirname, '../site');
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
const base = `http://127.0.0.1:${server.address().port}/sub/path/`;

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});
after(() => browser.close().then(() => server.close()));

/** Opens a page, and fails the test on any script error, missing file or request to elsewhere. */
async function open(t, address, options = {}) {
  const page = await browser.newPage({
    permissions: ['clipboard-read', 'clipboard-write'],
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

const playground = (state = {}) => `playground/index.html#${new URLSearchParams(state)}`;
const results = (page) => page.locator('#results[aria-busy=false]').textContent();
const shoot = (page, name) =>
  page.screenshot({ path: join(site, `../temp/screenshots/${name}.png`), fullPage: true });

test('it opens with a worked example, follows the coalition, and can be shared', async (t) => {
  const page = await open(t, playground());
  assert.match(await results(page), /For C = \{1,2\}.*has no answer.*All coalitions/s);
  assert.equal(await page.locator('#results svg').count(), 6);
  await shoot(page, 'coalitions');
  await page.getByLabel('2', { exact: true }).press('Space');
  await page.getByLabel('Game y').fill('0');
  const shown = await results(page);
  assert.match(shown, /For C = \{1\}/);
  assert.equal(await results(await open(t, page.url())), shown);
  await page.getByRole('button', { name: 'as LaTeX' }).nth(1).click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '\\{\\cdot \\mid \\cdot \\mid \\cdot\\}',
  );
});

test('an error points at its column, and text stays text', async (t) => {
  const page = await open(
    t,
    playground({ x: '{0|<img src=x onerror=alert(1)>}', view: 'nonsense' }),
  );
  await page.getByText('line 1, column 4').waitFor();
  assert.equal(
    await page.locator('#error pre').textContent(),
    '{0|<img src=x onerror=alert(1)>}\n   ^',
  );
  assert.equal(await page.locator('img').count(), 0);
  assert.equal(await page.getByLabel('Game x').getAttribute('aria-invalid'), 'true');
});

test('a board gets its value and thermograph, and long work can be cancelled', async (t) => {
  const page = await open(t, playground({ view: 'values', rules: 'domineering', text: '7x7' }));
  await page.getByText(/Working: \d+ positions/).waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('Cancelled').waitFor();
  await page.getByLabel('Expression or position').fill('...\n...');
  assert.match(await results(page), /value\{2\|-1\/2\}.*mean3\/4.*The thermograph of/s);
  await shoot(page, 'values');
});

test('two games of a lattice, picked by mouse and by keyboard, light up their join and meet', async (t) => {
  const page = await open(t, playground({ view: 'lattices' }));
  await page.getByRole('button', { name: '0', exact: true }).click();
  await results(page);
  await page.getByRole('button', { name: '∗', exact: true }).press('Enter');
  await results(page);
  const lit = async (kind) => (await page.locator(`g.${kind}`).textContent()).trim();
  assert.deepEqual([await lit('join'), await lit('meet')], ['1/2', '−1/2']);
  assert.equal(await page.evaluate(() => document.activeElement.textContent.trim()), '∗');
  await shoot(page, 'lattices');
});

test('it fits a phone, and runs from a file', async (t) => {
  for (const view of ['coalitions', 'values', 'lattices']) {
    const address = new URL(playground({ view }), pathToFileURL(`${site}/`));
    const page = await open(t, address, { viewport: { width: 360, height: 740 }, isMobile: true });
    assert.notEqual(await results(page), '');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await shoot(page, `phone-${view}`);
  }
});

test('the site has search, typeset mathematics, pictures and a way to the playground', async (t) => {
  const page = await open(t, 'index.html');
  await shoot(page, 'site');
  await page.getByRole('link', { name: 'Lattices', exact: true }).first().click();
  await page.locator('.katex').first().waitFor();
  await page.waitForLoadState('load');
  assert.ok(
    await page.evaluate(
      () =>
        document.images.length > 2 && [...document.images].every((image) => image.naturalWidth > 0),
    ),
  );
  await shoot(page, 'manual');
  await page.locator('#tsd-search-trigger').click();
  await page.locator('#tsd-search-input').fill('smallerUpperBound');
  await page.locator('#tsd-search-results a').first().click();
  await page.getByText('strictly below').waitFor();
  await page.getByRole('link', { name: 'Playground' }).first().click();
  assert.match(await results(page), /All coalitions/);
});
