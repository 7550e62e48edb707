import { register } from 'node:module';
import { pathToFileURL } from 'node:url';

/** Games are interned, so a user's module must get this very copy of the libraries, wherever it lies. */
const HOOKS = `
  export function resolve(specifier, context, next) {
    const ours = /^(@coalition-games\\/|fast-check$)/.test(specifier);
    return next(specifier, ours ? { ...context, parentURL: ${JSON.stringify(import.meta.url)} } : context);
  }`;

export function importModule(path: string): Promise<unknown> {
  register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
  return import(pathToFileURL(path).href);
}
