// Bundles the playground into the site, from the packages as they are built.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDINGS } from '@coalition-games/calculator';
import { catalogue } from '@coalition-games/rulesets';
import { build } from 'rolldown';

const here = import.meta.dirname;
const site = join(here, '../site/playground');

async function bundled(name, define) {
  const { output } = await build({
    // Its plain build needs Node's Buffer.
    resolve: { alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' } },
    input: join(here, 'src', name),
    tsconfig: false,
    transform: { define },
    write: false,
    output: { format: 'iife', minify: true, codeSplitting: false },
  });
  return output[0].code;
}

const escaped = (text) => text.replace(/[&<"\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const MOST_PLAYERS = 8;
const counts = Array.from({ length: MOST_PLAYERS - 1 }, (_, k) => k + 2);
const options = (values) => values.map((value) => `<option>${value}</option>`).join('');
const games = catalogue.map(({ name, title, example, exampleFor, isForTwo }) => {
  const more = isForTwo ? [] : counts.slice(1).map((n) => [n, exampleFor?.(n) ?? example]);
  const examples = JSON.stringify({ 2: example, ...Object.fromEntries(more) });
  return `<option value="${name}" data-examples="${escaped(examples)}">${escaped(title)}</option>`;
});
const sheets = readdirSync(join(here, 'worksheets')).map((file) => {
  const text = readFileSync(join(here, 'worksheets', file), 'utf8');
  return { title: /# (.*)/.exec(text)[1], text: escaped(text) };
});

/** What stands for each comment of the page. */
const parts = {
  games: games.join(''),
  boards: games.join('').replace('"domineering"', '$& selected'),
  players: options(counts).replace('>3', ' selected$&'),
  starters: options([1, ...counts]),
  conventions: options(ENDINGS.filter((name) => name !== 'podium')),
  sheets: sheets
    .map(({ title, text }) => `<button type="button" data-sheet="${text}">${title}</button>`)
    .join(''),
  sheet: sheets[0].text,
};
const worker = await bundled('worker.ts', { 'import.meta': '{}' });

mkdirSync(site, { recursive: true });
writeFileSync(
  join(site, 'main.js'),
  await bundled('main.ts', { WORKER_SOURCE: JSON.stringify(worker) }),
);
writeFileSync(
  join(site, 'index.html'),
  readFileSync(join(here, 'index.html'), 'utf8').replace(
    /<!-- (\w+) -->/g,
    (_, name) => parts[name],
  ),
);
cpSync(join(here, 'style.css'), join(site, 'style.css'));
