// The arguments and the answers of questions. Each says what it is, so that no front end has to infer that from text.
import type { Children, Game, Poset } from '@coalition-games/core';
import type { Coalition } from '@coalition-games/nplayer';
import type { Quotient } from '@coalition-games/nplayer/quotient';
import type { Value } from '@coalition-games/twoplayer';
import type { Purpose, Settings } from '../context.js';
import type { AnyValue, Position } from './position.js';

export type Item = Game | Value;

export type Thing =
  | Game
  | AnyValue
  | Position
  | bigint
  | boolean
  | string
  | readonly Thing[]
  | Table
  | ByCoalition
  | Construction
  | Reduced;

/** The name of a function in the table of questions, with its arguments and settings. */
export interface Question {
  readonly name: string;
  readonly args: readonly Thing[];
  readonly settings: Settings;
}

/**
 * A `grid` has the items of one range down its side, and those of another across its top. `starters` has
 * a row for each player who starts. A `tuple` is one row, and labels a row of another table.
 */
export type Layout =
  | { readonly kind: 'rows' | 'starters' | 'tuple' }
  | { readonly kind: 'grid'; readonly down: string; readonly across: string };

export class Table {
  constructor(
    /** None for a list of facts, each with its name in front. */
    readonly heading: readonly Thing[],
    readonly rows: readonly (readonly Thing[])[],
    readonly layout: Layout = { kind: 'rows' },
  ) {}
}

/** The answers to a question that was asked while no coalition was chosen. */
export class ByCoalition {
  constructor(readonly answers: ReadonlyMap<Coalition, Thing>) {}
}

export type Content =
  | { readonly kind: 'lattice'; readonly lattice: Omit<Children<Item>, 'isDistributive'> }
  | { readonly kind: 'poset'; readonly poset: Poset<Game | AnyValue | Position> }
  | { readonly kind: 'quotient'; readonly quotient: Quotient<unknown>; readonly isOnHeaps: boolean }
  | { readonly kind: 'picture'; readonly svg: string; readonly tikz: () => string };

/** A lattice, a poset, a quotient or a picture. It is saved as the question that made it. */
export class Construction<Kind extends Content['kind'] = Content['kind']> {
  constructor(
    readonly content: Extract<Content, { kind: Kind }>,
    readonly question: Question,
  ) {}
}

/** A canonical form, or something that has been made from such. It serves only questions that fit all their purposes. */
export class Reduced {
  constructor(
    readonly thing: Game | Position | Construction,
    readonly purposes: readonly Purpose[],
  ) {}
}

export function isList(thing: unknown): thing is readonly Thing[] {
  return Array.isArray(thing);
}
