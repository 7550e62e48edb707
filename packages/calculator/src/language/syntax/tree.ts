/** Where something stands in the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Call extends Span {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Expression[];
}

export interface Name extends Span {
  readonly kind: 'name';
  readonly name: string;
}

/** A stretch of a game's notation, with the names and calls that stand in it. */
export interface Notation extends Span {
  readonly kind: 'notation';
  /** As long as the span, with comments and line ends blanked. */
  readonly text: string;
  readonly holes: readonly (Call | Name)[];
}

/** A name with its items, or with its first and last number. */
export interface RangeForm extends Span {
  readonly name: string;
  readonly first: Expression;
  readonly last: Expression | undefined;
}

export interface TableForm extends Span {
  readonly kind: 'table';
  readonly body: Expression;
  readonly ranges: readonly RangeForm[];
}

export type Expression =
  | TableForm
  | Call
  | Name
  | Notation
  | (Span & { readonly kind: 'text'; readonly text: string })
  | (Span & { readonly kind: 'list' | 'sum'; readonly items: readonly Expression[] })
  | (Span & {
      readonly kind: 'relation';
      readonly sign: string;
      readonly sides: readonly [Expression, Expression];
    });

export type Statement = Span &
  (
    | { readonly kind: 'show'; readonly expression: Expression }
    | { readonly kind: 'assign'; readonly name: string; readonly expression: Expression }
    | { readonly kind: 'write'; readonly path: string; readonly expression: Expression }
    | { readonly kind: 'command'; readonly name: string; readonly argument: string }
  );
