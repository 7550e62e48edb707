import { cpSync, readFileSync } from 'node:fs';
import { katex } from '@mdit/plugin-katex';
import { IndexEvent, JSX, ReflectionKind, RendererEvent } from 'typedoc';
import { publicEntries } from './scripts/packages.js';

/** Ships KaTeX's style sheet and fonts with the site, so that it works offline. */
function katexAssets(app) {
  app.renderer.hooks.on('head.end', (page) =>
    JSX.createElement('link', {
      rel: 'stylesheet',
      href: page.relativeURL('assets/katex/katex.min.css'),
    }),
  );
  app.renderer.on(RendererEvent.END, ({ outputDirectory }) => {
    for (const name of ['katex.min.css', 'fonts']) {
      const source = new URL(name, import.meta.resolve('katex/dist/katex.min.css'));
      cpSync(source, `${outputDirectory}/assets/katex/${name}`, { recursive: true });
    }
  });
}

/** TypeDoc's own navigation links are absolute, which would tie the site to one path. */
function playgroundLink(app) {
  app.renderer.hooks.on('sidebar.begin', (page) => {
    const link = JSX.createElement(
      'a',
      { href: page.relativeURL('playground/index.html') },
      'Playground',
    );
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });
  // A phone hides the sidebar.
  app.renderer.hooks.on('content.begin', (page) => {
    const link = JSX.createElement('a', { href: 'playground/index.html' }, 'Open the playground');
    return page.page.url === 'index.html' ? JSX.createElement('p', null, link) : null;
  });
}

/** The entry that a reflection is exported from, if it is a module or one of its members. */
function moduleOf(reflection) {
  return [reflection, reflection.parent].find((one) => one?.kindOf(ReflectionKind.Module));
}

/** Each page shows its import, and the search knows names such as exact.compare. */
function imports(app) {
  app.renderer.hooks.on('content.begin', ({ page: { model } }) => {
    const module = moduleOf(model);
    if (!module) return null;
    const isType = model.kindOf([ReflectionKind.Interface, ReflectionKind.TypeAlias]);
    const names =
      model === module
        ? `* as ${module.name.split('/').at(-1)}`
        : `${isType ? 'type ' : ''}{ ${model.name} }`;
    const line = `import ${names} from '@coalition-games/${module.name}';`;
    return JSX.createElement('pre', { class: 'import' }, JSX.createElement('code', null, line));
  });
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    event.searchFieldWeights.qualified = 10;
    event.searchResults.forEach((found, k) => {
      const module = found.kindOf && moduleOf(found);
      if (module && module !== found)
        event.searchFields[k].qualified = `${module.name.split('/').at(-1)}.${found.name}`;
    });
  });
}

/** The plugin renders bad TeX as an error span; make it fail the build instead. */
function failOnBadTex(html) {
  if (html.includes('katex-error')) throw new Error(`Bad TeX: ${html}`);
  return html;
}

/** Comments are read in editors too, so they have G_n[d] and ≤_C where the manual has TeX. */
function subscripts(parser) {
  const plain = parser.renderer.rules.text;
  parser.renderer.rules.text = (...args) =>
    plain(...args).replace(/(?<=\b[Gul]|[≤≥=⊑]|&[lg]t;)_([Cnd\d])\b/g, '<sub>$1</sub>');
}

/** The manual's pages, in the order of the README's table. */
const pages = [...readFileSync('README.md', 'utf8').matchAll(/^\| \[.*?\]\((docs\/.*?\.md)\)/gm)];

export default {
  name: 'coalition-games',
  entryPoints: publicEntries.map(([name, entry]) => `packages/${name}/src/entries/${entry}.ts`),
  tsconfig: 'tsconfig.json',
  projectDocuments: pages.map((match) => match[1]),
  sortEntryPoints: false,
  out: 'site',
  customCss: 'docs/site.css',
  navigation: { includeGroups: true },
  groupOrder: ['Start here', 'Topics', 'Reference', '*'],
  disableSources: true,
  headings: { readme: false },
  searchInDocuments: true,
  excludePrivate: true,
  excludeExternals: true,
  highlightLanguages: ['ts', 'sh', 'console'],
  ignoredHighlightLanguages: ['math'],
  plugin: [katexAssets, playgroundLink, imports],
  markdownItLoader: (parser) =>
    parser
      .use(katex, { mathFence: true, throwOnError: true, transformer: failOnBadTex })
      .use(subscripts),
  validation: { notDocumented: true, invalidLink: true, invalidPath: true, notExported: true },
  packagesRequiringDocumentation: ['core', 'rulesets', 'nplayer', 'twoplayer'].map(
    (name) => `@coalition-games/${name}`,
  ),
  treatWarningsAsErrors: true,
};
