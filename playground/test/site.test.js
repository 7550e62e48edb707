// The manual and the API reference. They have no code of ours but a style sheet, so one browser will do.
/* global document, getComputedStyle */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { base, open, results, shoot, site, testIn } from './harness.js';

const test = testIn('Chromium');

test('no page of the site is wider than a phone, or shows raw notation or wrapped output', async (t) => {
  const page = await open(t, 'index.html', { viewport: { width: 320, height: 800 } });
  assert.ok(await page.getByRole('link', { name: 'Open the playground' }).isVisible());
  const faults = [];
  for (const path of readdirSync(site, { recursive: true }).filter((name) =>
    name.endsWith('.html'),
  )) {
    await page.goto(base + path);
    const [width, prose, wraps] = await page.evaluate(() => {
      const wrapped = [...document.querySelectorAll('.col-content pre')].some(
        (e) => getComputedStyle(e).whiteSpace !== 'pre',
      );
      const { scrollWidth } = document.documentElement;
      const headings = [...document.querySelectorAll('.col-content :is(h1, h2, h3) .katex')].length;
      for (const code of document.querySelectorAll('code, .katex')) code.remove();
      return [
        scrollWidth,
        document.querySelector('.col-content')?.textContent ?? '',
        wrapped || headings > 0,
      ];
    });
    if (width > 320 || /G_n|≤_C/.test(prose) || wraps) faults.push([path, width]);
  }
  assert.deepEqual(faults, []);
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
  await page.locator('#tsd-search-trigger').click();
  await page.locator('#tsd-search-input').fill('exact.compare');
  await page.locator('#tsd-search-results a').first().click();
  await page.getByText("import { compare } from '@coalition-games/nplayer/exact';").waitFor();
  await page.getByRole('link', { name: 'Playground' }).first().click();
  assert.match(await results(page), /All coalitions/);
});
