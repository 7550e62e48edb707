import { type AnyValue, readDefinitions } from '@coalition-games/calculator';
import { familyFromJSON, Game, GameError, namedFromJSON, ParseError } from '@coalition-games/core';
import {
  parseDefinitions,
  playersIn,
  type Reading,
  shorten,
} from '@coalition-games/core/internal/support';
import * as two from '@coalition-games/twoplayer';
import { InputError, readSource, type Source } from '../failure.js';
import type { Terminal } from '../terminal.js';
import { isJSON, linesOf, readWhole } from './sources.js';

/** The games of a call. */
export interface Read<T> {
  readonly items: T[];
  /** For each item, where it was read. */
  readonly sources: Source[];
  /** Those of `--names`, for printing. */
  readonly names: Map<string, Game | two.Value>;
}

interface Kind<T> {
  readonly plural: string;
  readonly fromJSON: (text: string) => Iterable<T>;
  readonly namedFromJSON: (text: string) => Iterable<[string, T]>;
  readonly parse: (text: string, names: ReadonlyMap<string, T>) => Reading<T>;
}

/** A line that only defines names does so for the lines after it. A line that ends in a game keeps its names to itself. */
function readAll<T>(kind: Kind<T>, sources: readonly Source[], named: readonly Source[]): Read<T> {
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
  const names = new Map(
    [...known].filter(
      (entry): entry is [string, T & (Game | two.Value)] =>
        entry[1] instanceof Game || entry[1] instanceof two.Value,
    ),
  );
  const groups = sources.map((source) =>
    readSource(source, (text): T[] => {
      if (isJSON(text)) return [...kind.fromJSON(text)];
      const { defined, result } = kind.parse(text, known);
      if (result !== undefined) return [result];
      if (defined.size === 0) throw new GameError('expected a game; found nothing');
      for (const [name, x] of defined) known.set(name, x);
      return [];
    }),
  );
  const items = groups.flat();
  if (items.length === 0 && sources.length > 0)
    throw new InputError(`the input holds no ${kind.plural}`);
  return { items, names, sources: groups.flatMap((group, k) => group.map(() => sources[k]!)) };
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

export function readValues(
  sources: readonly Source[],
  named: readonly Source[] = [],
): Read<AnyValue> {
  const { familyFromJSON: fromJSON, namedFromJSON } = two;
  return readAll<AnyValue>(
    { plural: 'values', fromJSON, namedFromJSON, parse: readDefinitions },
    sources,
    named,
  );
}
