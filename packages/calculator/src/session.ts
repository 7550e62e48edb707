import { GameError, type SearchOptions } from '@coalition-games/core';
import { limits, shorten } from '@coalition-games/core/internal/support';
import { formatPreferences } from '@coalition-games/nplayer/internal/judge';
import { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import { CONSTANTS } from './constants.js';
import { type Context, ENDINGS, FIRST_SETTINGS, hasValues, type RulesetMaker } from './context.js';
import { evaluate, located, planFor } from './evaluate.js';
import { FUNCTIONS } from './functions/table.js';
import { FORM, GAME } from './functions/types.js';
import { COMMANDS, helpOn } from './help.js';
import { type Helper, rowsOf } from './rows.js';
import { changeOf, misused } from './settings.js';
import {
  innerText,
  linesOf,
  type Manner,
  type Phrase,
  phraseOf,
  show,
  type Shown,
  type ShownTable,
  withPatterns,
} from './show.js';
import type { Plan } from './tables.js';
import { readSettings, readWork, type Work, workOf } from './storage.js';
import { Fault } from './syntax/fault.js';
import { failedStatementAt, isName, isReserved, statementsOf } from './syntax/parser.js';
import type { Expression, Statement } from './syntax/tree.js';
import { Position } from './things/position.js';
import { bare } from './things/reduced.js';
import type { Thing } from './things/thing.js';
import { Variables } from './variables.js';

/** The calculator's link to the outside. Without `files`, it can only compute. */
export interface Host extends SearchOptions, Partial<Omit<Manner, 'style'>> {
  readonly files?: {
    read(path: string): string;
    write(path: string, text: string): void;
    importRuleset(path: string): Promise<RulesetMaker>;
  };
  /** Starts helpers, each of which gives the table to `cellsOf` of a session of its own. */
  readonly share?:
    | ((table: SharedTable) => { readonly help: Helper; readonly stop: () => Promise<void> })
    | undefined;
}

/** All that another session needs to work out the cells of a table. */
export interface SharedTable {
  readonly text: string;
  readonly work: Work;
  readonly modules: readonly (readonly [name: string, path: string])[];
  readonly manner: Manner;
}

/** What one statement came to. An assignment or a setting shows nothing. */
export interface Output {
  readonly start: number;
  readonly end: number;
  readonly shown: Shown | undefined;
  /** A table with the rows that are done so far. It comes before the statement's last output. */
  readonly partial?: ShownTable;
}

const COMMAND_NAMES = Object.keys(COMMANDS);

/** All names that there are before the user makes any. */
export const BUILT_IN_NAMES = [
  ...COMMAND_NAMES,
  ...CONSTANTS.keys(),
  ...FUNCTIONS.keys(),
  ...ENDINGS,
];

const unquoted = (text: string): string => text.replace(/^["'“‘](.*)["'”’]$/, '$1');

/** Variables and settings. A statement that fails changes neither. */
export class Session {
  private settings = FIRST_SETTINGS;
  private readonly variables = new Variables();
  private readonly rulesets = new Map<string, RulesetMaker>();
  private readonly compiled: Context['compiled'] = new Map();
  private readonly judge: ConwayJudge;
  /** The path of each of the user's rulesets. */
  readonly modules = new Map<string, string>();

  constructor(private readonly host: Host = {}) {
    this.judge = new ConwayJudge({ onProgress: host.onProgress });
  }

  private get context(): Context {
    const { judge, rulesets, compiled } = this;
    // With the spread first, V8 takes as long over this as over all the rest of a line.
    return {
      judge,
      rulesets,
      compiled,
      purposes: [],
      onProgress: this.host.onProgress,
      reserved: this.variables,
      ...this.settings,
    };
  }

  private get manner(): Manner {
    const { most = limits.printedLength, wantsLatex = false, wantsWhole = false } = this.host;
    return { style: this.settings.style, most, wantsLatex, wantsWhole, reserved: this.variables };
  }

  private get files(): NonNullable<Host['files']> {
    if (this.host.files) return this.host.files;
    throw new GameError('there are no files here; that takes the command line');
  }

  /** Runs statements up to the first error, which is a `Fault`. */
  async *run(text: string, from = 0): AsyncGenerator<Output> {
    for (const statement of statementsOf(text, COMMAND_NAMES, from)) {
      const { start, end } = statement;
      if (statement.kind === 'command' && statement.name === 'ruleset') {
        await this.addRuleset(statement.argument).catch((error: unknown) =>
          located(text, start, () => {
            throw error;
          }),
        );
        yield { start, end, shown: undefined };
      } else {
        const plan = this.planOf(text, statement);
        if (plan) yield* this.tabulate(text, statement, plan);
        else yield { start, end, shown: located(text, start, () => this.execute(text, statement)) };
      }
    }
  }

  async cellsOf({
    text,
    work,
    modules,
    manner,
  }: SharedTable): Promise<(row: number, column: number) => Phrase> {
    await this.resume(work, modules);
    const [statement] = statementsOf(text, COMMAND_NAMES);
    const { cell } = this.planOf(text, statement!)!;
    return (row, column) => phraseOf(cell(row, column), manner);
  }

  private planOf(text: string, statement: Statement): Plan | undefined {
    if (statement.kind !== 'show' || statement.expression.kind !== 'table') return undefined;
    return planFor(
      text,
      statement.expression,
      { variables: this.variables, commands: COMMAND_NAMES },
      this.context,
    );
  }

  private async *tabulate(
    text: string,
    { start, end }: Statement,
    plan: Plan,
  ): AsyncGenerator<Output> {
    const [
      {
        manner,
        host: { share },
      },
      rows,
    ] = [this, [] as Phrase[][]];
    let helpers: ReturnType<NonNullable<typeof share>> | undefined;
    const startHelp = (): Helper => {
      const work = workOf(this.settings, this.variables.stored());
      return (helpers = share!({
        text: text.slice(start, end),
        work,
        modules: [...this.modules],
        manner: { ...manner, reserved: this.variables.names },
      })).help;
    };
    const table = { heading: plan.heading, rows };
    try {
      for await (const row of rowsOf(
        plan,
        (thing) => phraseOf(thing, manner),
        share && startHelp,
      )) {
        rows.push(row);
        yield { start, end, shown: undefined, partial: table };
      }
    } finally {
      await helpers?.stop();
    }
    yield { start, end, shown: withPatterns(table) };
  }

  /** The same, but it goes on after an error. A variable that could not be set loses its old value. */
  async *runAll(text: string): AsyncGenerator<Output & { readonly fault?: Fault }> {
    for (let from = 0; from < text.length;) {
      try {
        for await (const output of this.run(text, from)) {
          if (!output.partial) from = output.end;
          yield output;
        }
        return;
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        const { start, end, assigned, own = fault } = failedStatementAt(text, COMMAND_NAMES, from);
        if (assigned !== undefined) this.variables.remove(assigned);
        yield { start, end: (from = end), shown: undefined, fault: own as Fault };
      }
    }
  }

  /** Runs statements for their effect alone. */
  async prepare(text: string): Promise<void> {
    for (const outputs = this.run(text); !(await outputs.next()).done;);
  }

  /** The settings, and the variables that have been set since the last call. */
  takeChanges(): Work {
    return workOf(this.settings, this.variables.takeChanges());
  }

  /** Adds saved variables to those that there are, and takes the saved settings. */
  restore(work: unknown): void {
    const [settings, variables] = readWork(work, this.context);
    this.settings = settings;
    for (const [name, thing] of variables) this.variables.set(name, thing);
  }

  /** Goes on from the work of another session. A module that no longer loads fails only where it is used. */
  async resume(
    work: Work,
    modules: Iterable<readonly [name: string, path: string]>,
  ): Promise<void> {
    for (const [name, path] of modules) {
      const make = await this.files.importRuleset(path).catch((error: unknown) => (): never => {
        throw new GameError(
          `${(error as Error).message}; give the command "ruleset ${name} …" again`,
        );
      });
      this.setRuleset(name, path, make);
    }
    this.settings = readSettings(work.settings);
    this.variables.setStored(work.variables);
  }

  private thingOf(text: string, expression: Expression): Thing {
    return evaluate(
      text,
      expression,
      { variables: this.variables, commands: COMMAND_NAMES },
      this.context,
    );
  }

  /** To be shown, a sum needs its game. */
  private shown(text: string, expression: Expression, manner: Manner): Shown {
    const { context } = this;
    const [[thing]] = bare([this.thingOf(text, expression)]) as [[Thing], unknown];
    const isSum =
      thing instanceof Position && thing.parts.length > 1 && GAME.accepts(thing, context);
    const hasGame = isSum && (hasValues(context) || FORM.accepts(thing, context));
    return show(hasGame ? GAME.convert(thing, context) : thing, manner);
  }

  private execute(text: string, statement: Statement): Shown | undefined {
    if (statement.kind === 'show') return this.shown(text, statement.expression, this.manner);
    if (statement.kind === 'command') return this.command(statement.name, statement.argument);
    if (statement.kind === 'assign')
      this.variables.set(statement.name, this.thingOf(text, statement.expression));
    else {
      const { files, manner } = this;
      files.write(
        statement.path,
        linesOf(this.shown(text, statement.expression, { ...manner, most: limits.printedLength })),
      );
    }
    return undefined;
  }

  private command(name: string, argument: string): Shown | undefined {
    const isBare = name === 'values' || name === 'variables';
    if (name !== 'help' && isBare !== (argument === '')) throw misused(name, argument);
    if (name === 'help')
      return { text: helpOn(argument, this.context, (example) => this.example(example)) };
    if (name === 'variables') return this.listing();
    if (name === 'save')
      this.files.write(
        unquoted(argument),
        `${JSON.stringify(workOf(this.settings, this.variables.stored()))}\n`,
      );
    else if (name === 'load') this.load(unquoted(argument));
    else this.settings = { ...this.settings, ...changeOf(this.settings, name, unquoted(argument)) };
    return undefined;
  }

  private load(path: string): void {
    const text = this.files.read(path);
    try {
      this.restore(JSON.parse(text));
    } catch (error) {
      throw error instanceof SyntaxError
        ? new GameError(`load: ${path} is not JSON, as save writes it`)
        : error;
    }
  }

  private async addRuleset(argument: string): Promise<void> {
    const [, name, path] = /^(\p{L}[\p{L}\p{M}\d_]*)(?:\s*=\s*|\s+)(.+)$/u.exec(argument) ?? [];
    if (name === undefined || path === undefined) throw misused('ruleset', argument);
    if (!isName(name) || isReserved(name, COMMAND_NAMES))
      throw new GameError(`${name} is taken; choose another name`);
    this.setRuleset(
      name.normalize(),
      unquoted(path),
      await this.files.importRuleset(unquoted(path)),
    );
  }

  private setRuleset(name: string, path: string, make: RulesetMaker): void {
    this.variables.renewPositionsOf(name);
    for (const key of this.compiled.keys())
      if (key.startsWith(`[[${JSON.stringify(name)}`)) this.compiled.delete(key);
    this.rulesets.set(name, make);
    this.modules.set(name, path);
  }

  private listing(): Shown {
    const { players, coalition: C = 'all', convention, preferences, style } = this.settings;
    const settings = [
      players ? `players ${players}; coalition ${String(C)}` : 'values',
      `convention ${convention}`,
      ...(preferences === 0 ? [] : [`preferences ${formatPreferences(preferences)}`]),
      `style ${style}`,
    ];
    const lines = this.variables.names.map((name) => {
      try {
        return `${name} = ${innerText(this.variables.get(name, this.context)!, { style, most: 200, reserved: this.variables })}`;
      } catch (error) {
        return `${name}: ${(error as Error).message}`;
      }
    });
    return { text: [settings.join('; '), ...lines.map((line) => shorten(line, 300))].join('\n') };
  }

  /** The output of an example, from a fresh start. */
  private example(text: string): string {
    const fresh = new Session();
    const outputs = Array.from(statementsOf(text, COMMAND_NAMES), (statement) =>
      fresh.execute(text, statement),
    );
    return outputs
      .map((shown) => (!shown ? '' : 'svg' in shown ? '(a picture)\n' : linesOf(shown)))
      .join('');
  }
}
