// Answers the questions of a table row by row: in this thread while they are quick, and then in others.
import { LimitError } from '@coalition-games/core';
import type { Answerer } from './answerer.js';
import { FIRST_SETTINGS } from './context.js';
import type { ModuleSource } from './rulesets.js';
import { read, type Stored, type Work } from './storage.js';
import type { Thing } from './things/thing.js';

/** What a thread needs to go on from another's state. */
export interface Setup {
  readonly work: Work;
  readonly modules: readonly (readonly [name: string, source: ModuleSource])[];
}

/** A question as plain data: a call from the table of questions, or a cell of the calculator's `table(…)`. */
export type SentQuestion =
  | { readonly call: Stored }
  | { readonly expression: string; readonly bindings: Readonly<Record<string, Stored>> };

export type Reply =
  | { readonly answer: Stored }
  | { readonly refusal: Pick<LimitError, 'message' | 'limit' | 'fact'> };

/** Threads that have been started with a `Setup`. */
export interface Threads {
  readonly ask: (question: SentQuestion) => Promise<Reply>;
  readonly stop: () => Promise<void>;
}

/** Rows that share a task object share its answer. */
export interface Task {
  readonly answer: () => Thing;
  /** It throws if the question cannot be sent faithfully. */
  readonly toData: () => SentQuestion;
}

/** An answer, or why there is none. */
export type Settled = Thing | Error;

/** Starting threads takes about so many milliseconds, so shorter work stays here. */
const PATIENCE = 200;
/** Tasks that take fewer milliseconds than this on average are not worth their messages. */
const TRIFLE = 2;
/** Threads get so many tasks ahead of the row that is due. */
const AHEAD = 512;

/** The limit that an error names, if it is a refusal for size. */
export const limitOf = (error: unknown): string | undefined =>
  (error as Partial<LimitError> | undefined)?.limit;

export class Queue {
  private readonly settled = new WeakMap<Task, Settled | Promise<Settled | undefined>>();
  private threads: Threads | undefined;
  private answered = 0;
  private spent = 0;

  constructor(
    private readonly answerer: Answerer,
    private readonly startThreads?: () => Threads,
  ) {}

  /** Gives each row with the answers to its tasks, in order. Rows are taken as they are needed. */
  async *run<Row extends { readonly tasks: readonly Task[] }>(
    rows: Iterable<Row>,
  ): AsyncGenerator<[Row, Settled[]]> {
    const [rest, waiting] = [rows[Symbol.iterator](), [] as Row[]];
    let tasksWaiting = 0;
    const lookAhead = (wanted: number): void => {
      while (waiting.length === 0 || tasksWaiting < wanted) {
        const step = rest.next();
        if (step.done) return;
        waiting.push(step.value);
        tasksWaiting += Math.max(1, step.value.tasks.length);
        if (this.threads) this.send(step.value.tasks);
      }
    };
    try {
      lookAhead(0);
      while (waiting.length > 0) {
        const answers: Settled[] = [];
        for (const task of waiting[0]!.tasks) {
          if (this.startThreads) lookAhead(this.threads ? AHEAD : waiting[0]!.tasks.length + 16);
          if (this.startThreads && !this.threads && !this.tryHere(task, waiting)) {
            this.threads = this.startThreads();
            this.send(waiting.flatMap(({ tasks }) => tasks));
            lookAhead(AHEAD);
          }
          // What fails in a thread is tried here, which raises the error as it is.
          answers.push((await this.settled.get(task)) ?? this.settle(task));
        }
        const row = waiting.shift()!;
        tasksWaiting -= Math.max(1, row.tasks.length);
        yield [row, answers];
        lookAhead(0);
      }
    } finally {
      await this.threads?.stop();
    }
  }

  private settle(task: Task): Settled {
    let settled: Settled;
    try {
      settled = task.answer();
    } catch (error) {
      settled = error instanceof Error ? error : new Error(String(error));
    }
    this.settled.set(task, settled);
    return settled;
  }

  /** Answers a task here, unless it or the work so far turns out to be worth sharing. */
  private tryHere(task: Task, waiting: readonly { readonly tasks: readonly Task[] }[]): boolean {
    const isLast = waiting.every(({ tasks }) =>
      tasks.every((other) => other === task || this.settled.has(other)),
    );
    if (isLast || this.settled.has(task)) return true;
    if (this.spent > 2 * PATIENCE + TRIFLE * this.answered) return false;
    const start = Date.now();
    this.answerer.poll = () => {
      if (Date.now() - start <= PATIENCE) return;
      this.spent = Infinity;
      throw new Error('the work is worth sharing');
    };
    this.settle(task);
    this.answerer.poll = undefined;
    this.answered++;
    this.spent += Date.now() - start;
    return this.spent < Infinity || !this.settled.delete(task);
  }

  private send(tasks: readonly Task[]): void {
    const ask = async (task: Task): Promise<Settled> => {
      const reply = await this.threads!.ask(task.toData());
      if ('answer' in reply) return read(reply.answer, this.answerer.contextFor(FIRST_SETTINGS));
      return Object.assign(new LimitError(reply.refusal.message), reply.refusal);
    };
    for (const task of tasks)
      if (!this.settled.has(task))
        this.settled.set(
          task,
          ask(task).catch(() => undefined),
        );
  }
}
