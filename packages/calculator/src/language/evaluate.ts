// Works out the calculator's expressions. Each call and each operator is a question from the table.
import * as games from '@coalition-games/nplayer';
import { shorten } from '@coalition-games/core/internal/support';
import { coalitionOf, type Context, NEEDS_COALITION, type Purpose } from '../context.js';
import { isLoopyWord, readValue } from '../notation.js';
import { PositionError } from '../questions/boards.js';
import { apply, definitionOf, FUNCTIONS, listOf, suggestion, usageOf } from '../questions/table.js';
import { ANY_VALUE, FORM, GAME, hintFor, kindOf } from '../questions/types.js';
import type { Settled } from '../queue.js';
import { type Bindings, filledIn } from '../ranges.js';
import { type AnyValue, Position, summandOf } from '../things/position.js';
import { bare, reduced } from '../things/reduced.js';
import { ByCoalition, Table, type Thing } from '../things/thing.js';
import { CONSTANTS } from './constants.js';
import { Fault } from './syntax/fault.js';
import type { Call, Expression, Name, Notation, TableForm } from './syntax/tree.js';
import {
  type Cell,
  cellOf,
  checkFitsRanges,
  itemsOf,
  type Plan,
  planOf,
  withRanged,
} from './table-form.js';
import type { Variables } from './variables.js';

const HOLDS_FOR: Readonly<Record<string, readonly Thing[]>> = {
  '<': ['<'],
  '>': ['>'],
  '!=': ['<', '>', '||'],
};

/** Gives any error a place in the text, unless it has one. */
export function located<T>(text: string, offset: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault || error === NEEDS_COALITION || !(error instanceof Error))
      throw error;
    // The advice after the fact speaks of JavaScript.
    const { fact = error.message, limit } = error as Error & {
      fact?: string;
      limit?: games.LimitError['limit'];
    };
    throw Object.assign(new Fault(text, offset, fact), { limit });
  }
}

export interface Scope {
  readonly variables: Variables;
  /** A misspelt command looks like a name. */
  readonly commands: readonly string[];
  /** The items of the tables that are being made. */
  readonly bindings?: Bindings;
}

class Evaluator {
  constructor(
    private readonly text: string,
    private readonly scope: Scope,
    private readonly context: Context,
  ) {}

  run(expression: Expression): Thing {
    return located(this.text, expression.start, () => {
      const all = (items: readonly Expression[]): Thing[] => items.map((item) => this.run(item));
      switch (expression.kind) {
        case 'text':
          return this.scope.bindings
            ? filledIn(expression.text, this.scope.bindings)
            : expression.text;
        case 'table':
          return this.table(expression);
        case 'name':
          return this.lookUp(expression);
        case 'call':
          return this.call(expression, all(expression.args));
        case 'list':
          return listOf(all(expression.items));
        case 'sum': {
          const [things, purposes] = bare(all(expression.items));
          return reduced(this.sum(things), purposes);
        }
        case 'relation':
          return this.relation(expression.sign, all(expression.sides));
        case 'notation':
          return this.notation(expression);
      }
    });
  }

  plan(form: TableForm): Plan {
    const { text } = this;
    const ranges = form.ranges.map((range) => ({
      name: range.name,
      items: located(text, range.start, () =>
        itemsOf(range, this.run(range.first), range.last && this.run(range.last)),
      ),
    }));
    return located(text, form.start, () => planOf(text, form, ranges));
  }

  private table(form: TableForm): Table {
    const { layout, heading, rows } = this.plan(form);
    const settle = (cell: Cell): Settled => {
      try {
        return evaluateCell(this.text, form.start, cell, this.scope, this.context);
      } catch (error) {
        return error as Error;
      }
    };
    return new Table(
      heading,
      rows.map(({ label, cells }) => [label, ...cells.map((cell) => cellOf(settle(cell)))]),
      layout,
    );
  }

  /** A fault in a position that is typed out is shown where it stands. */
  private call({ name, args }: Call, things: Thing[]): Thing {
    try {
      return apply(name, things, this.context);
    } catch (error) {
      if (!(error instanceof PositionError)) throw error;
      const typed = args.at(error.piece);
      if (typed?.kind !== 'text' || typed.text !== things.at(error.piece)) throw error;
      throw new Fault(this.text, typed.start + 1 + error.offset, error.message);
    }
  }

  private lookUp({ name }: Name): Thing {
    const { context } = this;
    const { variables, commands, bindings } = this.scope;
    const thing =
      bindings?.get(name) ?? variables.get(name, context) ?? CONSTANTS.get(name)?.(context.players);
    if (bindings && thing !== undefined) checkFitsRanges(name, thing, context, bindings);
    if (thing instanceof ByCoalition) {
      const answer = thing.answers.get(coalitionOf(context));
      if (answer !== undefined) return answer;
      throw new games.GameError(
        `${name} has no answer for this coalition, out of ${context.players!} players`,
      );
    }
    if (thing !== undefined) return thing;
    if (this.isLoopyName(name)) return apply('loopy', [name], context);
    const definition = definitionOf(name, context);
    if (definition?.signatures[0])
      throw new games.GameError(
        `${name} is a function; write ${usageOf(name, definition.signatures[0])}`,
      );
    const known = [...FUNCTIONS.keys(), ...CONSTANTS.keys(), ...commands, ...variables.names];
    throw new games.GameError(`unknown name ${shorten(name)}${suggestion(name, known)}`);
  }

  /** A variable of the same name comes first. */
  private isLoopyName(name: string): boolean {
    const { bindings, variables } = this.scope;
    return (
      this.context.players === undefined &&
      isLoopyWord(name) &&
      !bindings?.has(name) &&
      variables.get(name, this.context) === undefined
    );
  }

  private sum(things: Thing[]): Thing {
    const { context } = this;
    const isValue = (thing: Thing): boolean =>
      ANY_VALUE.accepts(thing, context) &&
      (typeof thing !== 'bigint' || context.players === undefined || thing === 0n);
    const type = things.every((thing) => FORM.accepts(thing, context))
      ? FORM
      : things.every(isValue)
        ? ANY_VALUE
        : undefined;
    const counts = new Set(
      things.flatMap((thing) =>
        thing instanceof Position || thing instanceof games.Game ? [thing.players] : [],
      ),
    );
    if (!type || counts.size > 1) {
      const kinds = [...new Set(things.map(kindOf))].slice(0, 5).join(' and ');
      throw new games.GameError(
        `expected a sum of values, or of forms for the same players; got ${kinds}${hintFor(things, context)}`,
      );
    }
    if (!things.some((thing) => thing instanceof Position))
      return things.reduce((a, b) => apply(type === FORM ? 'sum' : 'add', [a, b], context));
    const summands = things.flatMap((thing) =>
      thing instanceof Position ? thing.summands : [summandOf(type.convert(thing, context))],
    );
    return new Position(summands);
  }

  private relation(sign: string, typed: Thing[]): Thing {
    const { context } = this;
    const [sides] = bare(typed);
    if (!sides.every((side) => GAME.accepts(side, context) || ANY_VALUE.accepts(side, context))) {
      const isPlain = sides.every((side) => typeof side !== 'object');
      if (isPlain && ['==', '===', '!='].includes(sign))
        return (sides[0] === sides[1]) === (sign !== '!=');
      throw new games.GameError(
        `expected a game on both sides of ${sign}; got ${sides.map(kindOf).join(' and ')}`,
      );
    }
    if (sign === '===' && sides.every((side) => FORM.accepts(side, context)))
      return FORM.convert(sides[0]!, context) === FORM.convert(sides[1]!, context);
    if (sign === '==' || sign === '===') return apply('equivalent', typed, context);
    if (sign === '<=' || sign === '>=')
      return apply('leq', sign === '<=' ? typed : typed.toReversed(), context);
    const comparison = apply('compare', typed, context);
    return HOLDS_FOR[sign]?.includes(comparison) ?? comparison;
  }

  /** The libraries read it. Each hole is filled by a name of its own length, so that columns stay as they are. */
  private notation(notation: Notation): Thing {
    const { text: blanked, holes, start } = notation;
    const { context } = this;
    // CGSuite's brackets are for misère play, where a value would lose what matters.
    const players = context.players ?? (/[*∗]\[/.test(blanked) ? 2 : undefined);
    if (players !== undefined && /^\d+$/.test(blanked)) return BigInt(blanked);
    const type = players === undefined ? ANY_VALUE : FORM;
    const names = new Map<string, games.Game | AnyValue>();
    const purposes: Purpose[] = [];
    let text = '';
    for (const [k, hole] of holes.entries()) {
      text += blanked.slice(text.length, hole.start - start);
      if (hole.kind === 'name' && this.isLoopyName(hole.name)) {
        text += hole.name;
        continue;
      }
      const [[thing], own] = bare([this.run(hole)]) as [[Thing], Purpose[]];
      purposes.push(...own);
      if (
        !type.accepts(thing, context) ||
        (thing instanceof games.Game && thing.players !== players)
      ) {
        const expected = players === undefined ? 'a value' : `a form for ${players} players`;
        throw new Fault(
          this.text,
          hole.start,
          `expected ${expected}; got ${kindOf(thing)}${hintFor([thing], context)}`,
        );
      }
      const name =
        hole.kind === 'name' ? hole.name : `[${k.toString(36).padEnd(hole.end - hole.start - 2)}]`;
      names.set(name, type.convert(thing, context));
      text += name.padEnd(hole.end - hole.start);
    }
    text += blanked.slice(text.length);
    try {
      return players === undefined
        ? readValue(text, names as Map<string, AnyValue>)
        : reduced(
            games.parse(text, { players, names: names as Map<string, games.Game> }),
            purposes,
          );
    } catch (error) {
      if (!(error instanceof games.ParseError)) throw error;
      const { column, expected, found } = error;
      const offset = Array.from(text)
        .slice(0, column - 1)
        .join('').length;
      const hint =
        players === undefined && /\d_|\|\|\s*\}/.test(text)
          ? ' (for forms, say "players 3" first)'
          : '';
      throw new Fault(this.text, start + offset, `expected ${expected}; found ${found}${hint}`);
    }
  }
}

/** A table whose cells can be asked for one by one, unless its ranges depend on a coalition that is not chosen. */
export function planFor(
  text: string,
  form: TableForm,
  scope: Scope,
  context: Context,
): Plan | undefined {
  try {
    return new Evaluator(text, scope, context).plan(form);
  } catch (error) {
    if (error === NEEDS_COALITION) return undefined;
    throw error;
  }
}

/** `start` is the place of the table, to which a bad setting in a range is laid. */
export function evaluateCell(
  text: string,
  start: number,
  { expression, bindings }: Cell,
  scope: Scope,
  context: Context,
): Thing {
  const inner = { ...scope, bindings: new Map([...(scope.bindings ?? []), ...bindings]) };
  return evaluate(
    text,
    expression,
    inner,
    located(text, start, () => withRanged(context, bindings)),
  );
}

/** What an expression comes to. Where that takes a coalition and none is chosen, it is asked for each. */
export function evaluate(
  text: string,
  expression: Expression,
  scope: Scope,
  context: Context,
): Thing {
  try {
    return new Evaluator(text, scope, context).run(expression);
  } catch (error) {
    if (error !== NEEDS_COALITION) throw error;
    const answers = games
      .coalitions(context.players!)
      .map(
        (coalition) =>
          [
            coalition,
            new Evaluator(text, scope, { ...context, coalition }).run(expression),
          ] as const,
      );
    return new ByCoalition(new Map(answers));
  }
}
