import { fileURLToPath } from 'node:url';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Setup } from '@coalition-games/calculator';
import type { Pool } from 'workerpool';
import { messageOf } from '../failure.js';
import { replaceText } from '../files.js';
import { poolOf } from '../threads/pool.js';
import type { Request, Response } from './in-thread.js';

/** A port by which a thread has its files written here, where ending that thread cannot cut a write short. */
function writerPort(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  const answer = (failure: string | null): void => {
    port1.postMessage(failure);
  };
  port1.on('message', ([path, text]: [string, string]) => {
    void replaceText(path, text)
      .then(() => null, messageOf)
      .then(answer);
  });
  port1.unref();
  return port2;
}

/** A session in a thread. Stopping ends the thread, and the next one starts from a copy of all variables that is kept here. */
export class RemoteSession {
  private pool: Pool | undefined;
  private setup: Setup | undefined;
  private builtInNames: readonly string[] = [];

  constructor(
    private readonly script: string | URL,
    private readonly isRead: boolean,
  ) {}

  /** All that can be completed. */
  get names(): string[] {
    const { work, modules = [] } = this.setup ?? {};
    return [
      ...this.builtInNames,
      ...Object.keys(work?.variables ?? {}),
      ...modules.map(([name]) => name),
    ];
  }

  async run(
    text: string,
    onProgress: (news: number | string) => void,
  ): Promise<Pick<Response, 'error'>> {
    // A thread reads a module only once, with all that it imports.
    if (/\bruleset\s/.test(text)) await this.stop();
    const request: Request = {
      text,
      ...(!this.pool && { first: { setup: this.setup, writer: writerPort() } }),
      isRead: this.isRead,
      script: this.script instanceof URL ? fileURLToPath(this.script) : this.script,
    };
    const pool = (this.pool ??= poolOf(this.script, 1));
    try {
      const options = { on: onProgress, transfer: request.first ? [request.first.writer] : [] };
      const {
        setup,
        builtInNames = this.builtInNames,
        ...response
      } = (await pool.exec('calculate', [request], options)) as Response;
      const variables = Object.assign(this.setup?.work.variables ?? {}, setup.work.variables);
      this.setup = { ...setup, work: { ...setup.work, variables } };
      this.builtInNames = builtInNames;
      return response;
    } catch (error) {
      const cause =
        this.pool === pool ? `the work failed: ${messageOf(error).split('\n', 1)[0]!}` : 'stopped';
      await this.stop();
      return { error: { message: `${cause}; the variables are as before` } };
    }
  }

  async stop(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.terminate(true);
  }
}
