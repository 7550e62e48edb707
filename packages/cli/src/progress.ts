import type { Terminal } from './terminal.js';

const BAR = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** Shows a fraction as a bar, or else a note. */
export type Progress = (state: number | string) => void;

function describe(state: number | string): string {
  if (typeof state === 'string') return state;
  const filled = Math.round(state * BAR);
  return `[${'#'.repeat(filled).padEnd(BAR, '-')}] ${Math.floor(100 * state)}%`;
}

/**
 * Shows one line of progress on a terminal while the work runs, and nothing in a pipe. It draws
 * when it is told, not on a timer, since most of the work never yields.
 */
export async function withProgress<T>(
  terminal: Terminal,
  title: string,
  work: (progress: Progress) => T | Promise<T>,
): Promise<T> {
  if (!terminal.isWatched) return work(() => undefined);
  let drawn = Date.now();
  terminal.err(`${CLEAR_LINE}${title}…`);
  try {
    return await work((state) => {
      if (Date.now() - drawn < REDRAW_MILLISECONDS && state !== 1) return;
      drawn = Date.now();
      terminal.err(`${CLEAR_LINE}${title} ${describe(state)}`);
    });
  } finally {
    terminal.err(CLEAR_LINE);
  }
}
