import { checkFunction, checkOptions, describe, isIterable, shorten } from '../checks.js';
import { GameError, LimitError } from '../errors.js';
import { limits } from '../limits.js';
import { checkPlayers } from '../ranges.js';

/**
 * The rules of a game, over positions of any type `P`. Play must always end.
 *
 * The optional members are speed-ups. Each must keep the game tree itself, and not just its Conway
 * value, because one ruleset serves every coalition.
 *
 * @example
 * ```ts
 * const takeMyNumber: Ruleset<number> = {
 *   players: 3,
 *   moves: (heap, player) => (heap >= player ? [heap - player] : []),
 *   key: (heap) => heap,
 * };
 * gameOf(takeMyNumber, 2); // => {{0||}|0|}
 * ```
 */
export interface Ruleset<P> {
  /** The number of players. */
  readonly players: number;
  /** The positions to which a player, numbered from 1, can move. */
  moves(position: P, player: number): Iterable<P>;
  /** Equal for two positions only if they are the same game. Integers are fastest. */
  key(position: P): string | number | bigint;
  /** The position as text, for messages. */
  format?(position: P): string;
  /** Independent parts whose sum is the position. Parts without moves may be left out. */
  split?(position: P): Iterable<P>;
  /** One chosen position among those that are the same game, such as the least mirror image. */
  normalize?(position: P): P;
  /** Images of the position under symmetries that rename the players. */
  relabelings?(position: P): Iterable<Relabeling<P>>;
}

/**
 * A position whose game is that of another with the players renamed, as by `relabel`.
 *
 * @example
 * ```ts
 * const turned: Relabeling<string> = { position: '..', permutation: [2, 1] };
 * relabel(gameOf(domineering(2), domineering(2).parse('.|.')), turned.permutation); // => {|0}
 * ```
 */
export interface Relabeling<P> {
  /** The image. */
  readonly position: P;
  /** What players 1, 2, … of the original are called in the image. */
  readonly permutation: readonly number[];
}

/**
 * The options of every function that searches a ruleset.
 *
 * @example
 * ```ts
 * let seen = 0;
 * const options: SearchOptions = { onProgress: (positions) => (seen = positions) };
 * gameOf({ players: 2, moves: (n: number) => (n > 0 ? [n - 1] : []), key: (n) => n }, 5000, options);
 * seen; // => 4096
 * ```
 */
export interface SearchOptions {
  /** Is told the number of positions so far, every thousand or so. Throwing stops the search. */
  readonly onProgress?: ((positions: number) => void) | undefined;
}

const REPORT_EVERY = 1024;

/** What every search needs: checked calls of the user's rules, and the limits. */
export class Rules<P> {
  readonly players: number;
  private visited = 0;

  constructor(
    readonly caller: string,
    readonly ruleset: Ruleset<P>,
    private readonly options: SearchOptions,
  ) {
    if (typeof ruleset !== 'object' || (ruleset as unknown) === null) {
      throw new GameError(
        `${caller}: expected a ruleset with players, moves and key; got ${describe(ruleset)}`,
      );
    }
    const members = ruleset as unknown as Record<string, unknown>;
    for (const name of ['moves', 'key', 'format', 'split', 'normalize', 'relabelings']) {
      const needed = name === 'moves' || name === 'key' || members[name] !== undefined;
      if (needed) checkFunction(caller, `the ruleset's ${name}`, members[name]);
    }
    this.players = checkPlayers(caller, ruleset.players);
    checkOptions(caller, options, ['onProgress']);
    if (options.onProgress !== undefined) checkFunction(caller, 'onProgress', options.onProgress);
  }

  expectPlayers(players: number): this {
    if (players === this.players) return this;
    throw new GameError(
      `${this.caller}: expected a ruleset for ${players} players; got one for ${this.players}`,
    );
  }

  key(position: P): string | number | bigint {
    const key: unknown = this.ruleset.key(position);
    if (typeof key === 'string' || typeof key === 'bigint') return key;
    if (typeof key === 'number' && Math.abs(key) <= Number.MAX_SAFE_INTEGER) return key;
    throw new GameError(
      `${this.caller}: a key must be text, a bigint, or a number below 2^53; got ${describe(key)}`,
    );
  }

  moves(position: P, player: number): readonly P[] {
    return this.list('moves', this.ruleset.moves(position, player));
  }

  split(position: P): readonly P[] {
    return this.ruleset.split ? this.list('split', this.ruleset.split(position)) : [position];
  }

  normalize(position: P): P {
    return this.ruleset.normalize ? this.ruleset.normalize(position) : position;
  }

  relabelings(position: P): readonly Relabeling<P>[] {
    return this.ruleset.relabelings
      ? this.list('relabelings', this.ruleset.relabelings(position))
      : [];
  }

  /** Counts a new position, which is so many moves deep. */
  visit(depth: number): void {
    if (++this.visited > limits.positions) {
      throw new LimitError(
        `${this.caller}: the search passes ${limits.positions} positions; raise that with setLimits({ positions })`,
      );
    }
    if (depth > limits.playLength) {
      throw new LimitError(
        `${this.caller}: play goes on for more than ${limits.playLength} moves; does it end?`,
      );
    }
    if (this.visited % REPORT_EVERY === 0) this.options.onProgress?.(this.visited);
  }

  cycle(position: P): GameError {
    const name = shorten(this.ruleset.format?.(position) ?? String(this.key(position)), 200);
    return new GameError(
      `${this.caller}: play can go round in a cycle through the position ${name}`,
    );
  }

  private list<T>(name: string, items: Iterable<T>): readonly T[] {
    if (Array.isArray(items)) return items as T[];
    if (!isIterable(items)) {
      throw new GameError(
        `${this.caller}: ${name} must give an array or another iterable; got ${describe(items)}`,
      );
    }
    const list: T[] = [];
    for (const item of items) {
      if (list.push(item) <= limits.collected) continue;
      throw new LimitError(
        `${this.caller}: ${name} gave more than ${limits.collected} positions at once`,
      );
    }
    return list;
  }
}
