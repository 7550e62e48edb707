// The prompt's side in a thread, where long work can be ended at any point.
import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { BUILT_IN_NAMES, Fault, Session, type Setup } from '@coalition-games/calculator';
import { InputError, messageOf } from '../failure.js';
import { importModule } from '../input/import-module.js';
import { READABLE } from '../output/cells.js';
import { questionThreads } from '../threads/pool.js';
import { filesFor } from './host.js';
import { Printer } from './printer.js';

export interface Request {
  readonly text: string;
  /** For the first request to a thread: the state to go on from, and the way to have files written. */
  readonly first?: { readonly setup: Setup | undefined; readonly writer: MessagePort };
  readonly isRead: boolean;
  /** The path of the threads' script. */
  readonly script: string;
}

export interface Response {
  readonly error?: { readonly message: string; readonly line?: number; readonly column?: number };
  /** In the first response of a thread, for completion. */
  readonly builtInNames?: readonly string[] | undefined;
  /** With only the variables that have changed. */
  readonly setup: Setup;
}

let session: Session | undefined;
let ownPrinter: Printer | undefined;

/** The main thread answers each file with nothing, or with why it could not be written. */
async function writeThrough(writer: MessagePort, path: string, text: string): Promise<void> {
  writer.postMessage([path, text]);
  const [failure] = (await once(writer, 'message')) as [string | null];
  if (failure !== null) throw new InputError(failure);
}

export async function calculate(
  { text, first, isRead, script }: Request,
  /** Gets the number of positions so far, or some output. */
  tell: (news: number | string) => void,
): Promise<Response> {
  const builtInNames = session ? undefined : BUILT_IN_NAMES;
  const printer = (ownPrinter ??= new Printer('text', tell, tell));
  if (!session) {
    const fresh = new Session({
      files: filesFor({ importModule }, undefined, (path, content) =>
        writeThrough(first!.writer, path, content),
      ),
      onProgress: (positions) => {
        printer.flush();
        tell(positions);
      },
      startThreads: questionThreads(() => script),
      ...(isRead && { most: READABLE }),
    });
    if (first?.setup) await fresh.resume(first.setup);
    session = fresh;
  }
  let failure: Pick<Response, 'error'> = {};
  try {
    for await (const { shown, partial } of session.run(text)) {
      if (partial) printer.progress(partial);
      else if (shown && 'svg' in shown && isRead)
        tell('(a picture; to keep it, start the line with: write "name.svg")\n');
      else if (shown) printer.print(shown);
    }
  } catch (error) {
    printer.finish();
    const place = error instanceof Fault && { line: error.line, column: error.column };
    failure = { error: { message: messageOf(error), ...place } };
  }
  return {
    ...failure,
    builtInNames,
    setup: session.takeChanges(),
  };
}
