// Loads a user's module. Games are interned, so the module must get this very copy of our packages,
// wherever it lies. On the way, the files that it imports are noted.
import Module, { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { noteImport } from './modules.js';

const OURS = /^(?:@coalition-games\/|fast-check$)/;
const HERE = import.meta.url;

interface Context {
  readonly parentURL?: string;
}

/** What Node has beyond the types of Node 20. */
const loader = Module as unknown as {
  registerHooks?: (hooks: {
    resolve: (
      specifier: string,
      context: Context,
      next: (specifier: string, context: Context) => { url: string },
    ) => unknown;
  }) => void;
  _resolveFilename: (
    specifier: string,
    parent: { filename?: string } | undefined,
    ...rest: unknown[]
  ) => string;
};

const IMPORT_HOOKS = `
let port;
export const initialize = (given) => (port = given);
export async function resolve(specifier, context, next) {
  if (${String(OURS)}.test(specifier)) return next(specifier, { ...context, parentURL: ${JSON.stringify(HERE)} });
  const { parentURL } = context;
  const found = await next(specifier, context);
  port.postMessage([parentURL, found.url]);
  return found;
}`;

/** Before Node 22.15, hooks run in a thread of their own, which reports by a port, and `require` passes them by. */
function hookOldNode(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  Module.register(`data:text/javascript,${encodeURIComponent(IMPORT_HOOKS)}`, {
    data: port2,
    transferList: [port2],
  });
  const [usual, ours] = [loader._resolveFilename.bind(Module), createRequire(HERE)];
  loader._resolveFilename = (specifier, parent, ...rest) => {
    const parentURL = pathToFileURL(parent?.filename ?? '').href;
    if (OURS.test(specifier) && parentURL !== HERE) return ours.resolve(specifier);
    const path = usual(specifier, parent, ...rest);
    if (!Module.isBuiltin(path)) noteImport(parentURL, pathToFileURL(path).href);
    return path;
  };
  return port1;
}

function hook(): MessagePort | undefined {
  if (!loader.registerHooks) return hookOldNode();
  loader.registerHooks({
    resolve(specifier, context, next) {
      if (OURS.test(specifier) && context.parentURL !== HERE)
        return { url: import.meta.resolve(specifier), shortCircuit: true };
      const found = next(specifier, context);
      noteImport(context.parentURL, found.url);
      return found;
    },
  });
  return undefined;
}

let hooks: { readonly port: MessagePort | undefined } | undefined;

export async function importModule(path: string): Promise<unknown> {
  const { port } = (hooks ??= { port: hook() });
  const module: unknown = await import(pathToFileURL(path).href);
  for (let news; port && (news = receiveMessageOnPort(port));)
    noteImport(...(news.message as [string, string]));
  return module;
}
