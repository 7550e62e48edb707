import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Reply, Setup, Threads } from '@coalition-games/calculator';
import { pool, type Pool } from 'workerpool';

/** Threads that run `entries/worker.ts`. Each starts when there is a task for it. */
export function poolOf(script: string | URL, maxWorkers: number): Pool {
  return pool(script instanceof URL ? fileURLToPath(script) : script, {
    maxWorkers,
    workerType: 'thread',
  });
}

/** Gives a way to start threads that share the questions of a table. One core needs none. */
export function questionThreads(
  script: () => string | URL,
  count = availableParallelism(),
  onProgress?: (positions: number) => void,
): ((setup: Setup) => Threads) | undefined {
  if (count < 2) return undefined;
  return (setup) => {
    const [threads, text] = [poolOf(script(), count), JSON.stringify(setup)];
    return {
      ask: async (question) =>
        (await threads.exec('reply', [text, question], {
          on: (positions: number) => onProgress?.(positions),
        })) as Reply,
      stop: async () => {
        await threads.terminate(true);
      },
    };
  };
}
