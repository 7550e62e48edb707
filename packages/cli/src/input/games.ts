import {
  familyFromJSON,
  type Game,
  GameError,
  namedFromJSON,
  ParseError,
} from '@coalition-games/core';
import { shorten } from '@coalition-games/core/internal/support';
import { parseDefinitions, playersIn, type Reading } from '@coalition-games/core/internal/text';
import * as two from '@coalition-games/twoplayer';
import type { Value } from '@coalition-games/twoplayer';
import { readAfter } from '@coalition-games/twoplayer/internal/loopy';
import { parseDefinitions as parseValues } from '@coalition-games/twoplayer/internal/text';
import type { LoopyValue } from '@coalition-games/twoplayer/loopy';
import { InputError, readSource, type Source } from '../failure.js';
import type { Terminal } from '../terminal.js';
import { isJSON, linesOf, readWhole } from './sources.js';

/** The games of a call. */
export interface Read<T> {
  readonly items: T[];
  /** Those of `--names`, for printing. */
  readonly names: Map<string, Extract<T, Game | Value>>;
}

export type AnyValue = Value | LoopyValue;

interface Kind<T, Other = never> {
  readonly plural: string;
  readonly fromJSON: (text: string) => Iterable<T>;
  readonly namedFromJSON: (text: string) => Iterable<[string, T]>;
  readonly parse: (
    text: string,
    names: ReadonlyMap<string, T>,
  ) => Omit<Reading<T>, 'result'> & { readonly result?: T | Other | undefined };
}

/** A line that only defines names does so for the lines after it. A line that ends in a game keeps its names to itself. */
function readAll<T, Other = never>(
  kind: Kind<T, Other>,
  sources: readonly Source[],
  named: readonly Source[],
): { items: (T | Other)[]; names: Map<string, T> } {
  const known = new Map<string, T>();
  for (const source of named) {
    readSource(source, (text) => {
      const { defined, result } = isJSON(text)
        ? { defined: kind.namedFromJSON(text), result: undefined }
        : kind.parse(text, known);
      if (result !== undefined)
        throw new GameError('a file of names holds only definitions, such as a = {0|0}');
      for (const [name, x] of defined) known.set(name, x);
    });
  }
  const names = new Map(known);
  const items = sources.flatMap((source) =>
    readSource(source, (text): (T | Other)[] => {
      if (isJSON(text)) return [...kind.fromJSON(text)];
      const { defined, result } = kind.parse(text, known);
      if (result !== undefined) return [result];
      if (defined.size === 0) throw new GameError('expected a game; found nothing');
      for (const [name, x] of defined) known.set(name, x);
      return [];
    }),
  );
  if (items.length === 0 && sources.length > 0)
    throw new InputError(`the input holds no ${kind.plural}`);
  return { items, names };
}

/** The lines of the file of `--names`. */
export async function nameSources(terminal: Terminal, path: string | undefined): Promise<Source[]> {
  return path === undefined ? [] : linesOf(await readWhole(path, terminal));
}

/** The first game with bars tells the number of players, so that `0` or `2_1` can stand beside it. */
function playersOf(sources: readonly Source[]): number | undefined {
  for (const source of sources) {
    const players = readSource(source, (text) =>
      isJSON(text) ? familyFromJSON(text).first()?.players : playersIn(text),
    );
    if (players !== undefined) return players;
  }
  return undefined;
}

export function readGames(
  sources: readonly Source[],
  given: number | undefined,
  named: readonly Source[] = [],
): Read<Game> {
  const players = given ?? playersOf([...named, ...sources]);
  const parse: Kind<Game>['parse'] = (text, names) => {
    try {
      return parseDefinitions(text, { players, names });
    } catch (error) {
      if (!(error instanceof ParseError) || !['none', 'a bare 0'].includes(error.found))
        throw error;
      const typed = error.found === 'none' ? shorten(text.trim()) : error.found;
      throw new InputError(
        `${typed} does not show the number of players; add --players, or a game with bars such as {||}`,
      );
    }
  };
  return readAll(
    { plural: 'games', fromJSON: familyFromJSON, namedFromJSON, parse },
    sources,
    named,
  );
}

const VALUES: Kind<Value> = {
  plural: 'values',
  fromJSON: two.familyFromJSON,
  namedFromJSON: two.namedFromJSON,
  parse: parseValues,
};

export function readValues(sources: readonly Source[], named: readonly Source[] = []): Read<Value> {
  return readAll(VALUES, sources, named);
}

/** Values that may have cycles. */
export function readAnyValues(
  sources: readonly Source[],
  named: readonly Source[],
): Read<AnyValue> {
  const parse: Kind<Value, AnyValue>['parse'] = (text, names) => {
    try {
      return parseValues(text, names);
    } catch (error) {
      // The reader of cycles knows no names, and would take the user's "over" for its own.
      if (text.match(/\p{L}[\p{L}\p{M}\d_']*/gu)?.some((word) => names.has(word))) throw error;
      return { defined: new Map(), result: readAfter(error, text) };
    }
  };
  return readAll<Value, AnyValue>({ ...VALUES, parse }, sources, named);
}
