import { buffer } from 'node:stream/consumers';

/** The command line's link to the outside, so that tests can run it in their own process. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** All of standard input. */
  read(): Promise<Uint8Array>;
  /** Whether a person types the input, so that waiting for it would look like a hang. */
  readonly inputIsTyped: boolean;
  /** Whether a person watches standard error, so that progress is worth showing. */
  readonly isWatched: boolean;
}

export function processTerminal(): Terminal {
  // A reader such as `head` may close the pipe early, which is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  return {
    out: (text) => process.stdout.write(text),
    err: (text) => process.stderr.write(text),
    read: () => buffer(process.stdin),
    get inputIsTyped(): boolean {
      return process.stdin.isTTY;
    },
    isWatched: process.stderr.isTTY,
  };
}

/** What only the executable knows. */
export interface Installation {
  readonly version: string;
  /** The built script of an estimating thread. */
  readonly estimateWorker: string | URL;
  /** Loads a user's module from an absolute path. */
  importModule(path: string): Promise<unknown>;
}
