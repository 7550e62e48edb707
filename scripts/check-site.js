// Fails on a link, picture or anchor of the built site that leads nowhere.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const pages = readdirSync('site', { recursive: true }).filter((name) => name.endsWith('.html'));
const texts = new Map(
  pages.map((name) => [join('site', name), readFileSync(join('site', name), 'utf8')]),
);

for (const [page, html] of texts) {
  for (const [, address] of html.matchAll(
    /<(?:a|img|link|script)\b[^>]*?\s(?:href|src)="([^":]+)"/g,
  )) {
    const [path, anchor] = address.split('#');
    const target = path ? join(dirname(page), decodeURI(path.split('?')[0])) : page;
    if (existsSync(target) && (!anchor || texts.get(target)?.includes(`id="${anchor}"`))) continue;
    console.error(`${page}: broken link to ${address}`);
    process.exitCode = 1;
  }
}
